import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { folderBytes, programs, remove, scratchPath } from '../folder.js';
import type { Side } from '../measure/contest.js';
import { printedJson, timeProcess } from '../measure/process.js';
import { MissingError, setUp } from '../missing.js';
import { countLines } from '../workloads/lines.js';
import { peerVersions } from './versions.js';

const JARS = '/usr/share/java';
const REMEDY = 'apt-get install liblucene8-java default-jdk-headless';

function lucene(...args: string[]): string[] {
  const jars = existsSync(JARS)
    ? readdirSync(JARS).filter((jar) => /^lucene-(core|analyzers-common)-8\./.test(jar))
    : [];
  if (jars.length < 2) throw new MissingError(`Lucene 8 is missing: ${REMEDY}`);
  const classes = scratchPath('classes');
  const classPath = [classes, ...jars.map((jar) => join(JARS, jar))].join(delimiter);
  if (!existsSync(classes)) {
    setUp(['javac', '-cp', classPath, '-d', classes, join(programs, 'Lucene.java')], REMEDY);
    // The jars' names lag behind the version that they hold.
    peerVersions.set('Lucene', setUp(['java', '-cp', classPath, 'Lucene', 'version'], REMEDY));
    peerVersions.set('Java', setUp(['java', '--version'], REMEDY).split(' ')[1]);
  }
  return ['java', '-cp', classPath, 'Lucene', ...args];
}

function indexFolder(passages: string): string {
  return scratchPath(`lucene-${basename(passages)}`);
}

export function luceneIndexing(passages: string): Side {
  const folder = indexFolder(passages);
  return {
    name: 'Lucene',
    commands: [lucene('index', folder, passages)],
    before: () => remove(folder),
    done: () => ({ work: printedJson().documents, diskBytes: folderBytes(folder) }),
  };
}

export function luceneSearching(passages: string, topics: string, k: number): Side {
  const folder = indexFolder(passages);
  const run = scratchPath('lucene.run');
  return {
    name: 'Lucene',
    commands: [lucene('search', folder, topics, String(k), run)],
    before: () => existsSync(folder) || timeProcess(lucene('index', folder, passages)),
    done: () => ({ work: countLines(run) }),
  };
}
