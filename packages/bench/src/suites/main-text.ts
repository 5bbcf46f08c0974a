import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outsideData } from '@qrawl/testing';
import { root, scratchPath } from '../folder.js';
import type { Contest, Done, Peer } from '../measure/contest.js';
import { printedJson } from '../measure/process.js';
import { f1, leadInterval, type Metric, type Overlap, overlapOf } from '../measure/text-quality.js';
import { MissingError } from '../missing.js';
import { npmPeer } from '../peers/npm.js';
import { pythonPeer } from '../peers/python.js';
import { libraryJob } from '../qrawl.js';

/** By the id of the page. */
type Texts = Record<string, string>;

const PYTHON_PEERS: { name: string; packages: Record<string, string> }[] = [
  { name: 'Trafilatura', packages: { trafilatura: '2.4.0' } },
  { name: 'rs-trafilatura', packages: { 'rs-trafilatura': '0.1.1' } },
  { name: 'Resiliparse', packages: { resiliparse: '2.1.0' } },
];

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

/** The model that ships was fitted on these very pages, so qrawl is scored on texts from models that never saw their site. */
function crossValidatedTexts(): Texts {
  const file = scratchPath('cross-validated.json');
  if (!existsSync(file)) {
    const fit = ['scripts/fit-extraction/fit.ts', outsideData('extraction'), '--texts', file];
    execFileSync(join(root, 'node_modules/.bin/jiti'), fit, { cwd: root });
  }
  return readJson(file);
}

function contest(set: string, name: string, metric: Metric): Contest {
  const folder = outsideData(`extraction/${set}`);
  const labels = (): Record<string, { articleBody: string }> => readJson(join(folder, 'ground-truth.json'));
  const overlaps = (texts: Texts): Overlap[] =>
    Object.entries(labels()).map(([id, { articleBody }]) => overlapOf(articleBody, texts[id], metric));

  const files = () => Object.keys(labels()).map((id) => join(folder, 'html', `${id}.html.gz`));
  const peer = (name: string, command: () => Promise<string[]>): Peer => ({
    name,
    side: async () => ({ commands: [await command()], once: true, done: scored }),
  });

  function scored(): Done {
    const { texts, ...timing } = printedJson<Done & { texts: Texts }>();
    const [ours, theirs] = [overlaps(crossValidatedTexts()), overlaps(texts)];
    const [ourF1, theirF1] = [f1(ours, metric), f1(theirs, metric)].map((value) => value.toFixed(3));
    const [low, high] = leadInterval(ours, theirs, metric).map((value) => value.toFixed(3));
    return { ...timing, note: `F1 ${theirF1} to qrawl's ${ourF1}, a lead of ${low} to ${high}` };
  }

  return {
    name: `Main text of ${name}: F1, and CPU time of a page, warm`,
    unit: 'pages',
    async sides() {
      if (!existsSync(folder)) throw new MissingError(`set QRAWL_TEST_DATA to a folder with extraction/${set}`);
      return [libraryJob('extract', ...files())];
    },
    peers: [
      ...PYTHON_PEERS.map(({ name, packages }) =>
        peer(name, async () => [...(await pythonPeer('text-extractors.py', packages)), name.toLowerCase(), folder]),
      ),
      peer('Readability on linkedom', async () => [...(await npmPeer('readability')), 'label', ...files()]),
    ],
  };
}

/** F1 and CPU time beside Trafilatura, rs-trafilatura, Resiliparse and Readability. */
export function labelledContests(): Contest[] {
  return [contest('articles', '91 articles', 'shingles'), contest('wcxb', '140 pages of seven kinds', 'words')];
}
