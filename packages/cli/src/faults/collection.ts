import { hash, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hubOf, prose, scratchFolder, serveSite, type TestSite, zipOf } from '@qrawl/testing';
import { type Workplace, workplace } from './workplace.js';

const PAGES = 40;

export interface Collection {
  site: TestSite;
  /** Its `qrawl-data` has a crawl, its index, topics and qrels. */
  place: Workplace;
  /** A call of each command that works on it. */
  calls: Record<string, string[]>;
}

/** A small collection with all that any command needs. Close its site when done. */
export async function makeCollection(): Promise<Collection> {
  const archive = zipOf({
    'x/corpus.jsonl': `{"_id":"d1","title":"Fox","text":"${randomBytes(40_000).toString('base64')}"}\n`,
    'x/queries.jsonl': '{"_id":"q1","text":"fox"}\n',
    'x/qrels/test.tsv': 'query-id\tcorpus-id\tscore\nq1\td1\t1\n',
  });
  const site = await serveSite({ ...hubOf(PAGES), '/set.zip': { body: archive } });
  const wordOf = (page: number): string => prose(`/p${page}`, 1);
  const numbers = Array.from({ length: PAGES }, (_, index) => index + 1);
  const place = workplace(
    scratchFolder({
      'catalogue.json': JSON.stringify({
        tiny: { url: `${site.origin}/set.zip`, md5: hash('md5', archive), bytes: archive.length },
      }),
    }),
  );
  await place.output('crawl', `${site.origin}/`, '--delay', '0');
  await place.output('index');
  const write = (name: string, line: (page: number) => string): void =>
    writeFileSync(join(place.cwd, 'qrawl-data', name), numbers.map(line).join(''));
  write('topics.tsv', (page) => `${page}\t${wordOf(page)} ${wordOf(1)}\n`);
  write('qrels.txt', (page) => `${page} 0 ${site.origin}/p${page} 1\n`);
  await place.output('freeze', 'frozen.tgz');
  const calls = {
    crawl: ['crawl', '--refresh'],
    status: ['status', '--json'],
    export: ['export'],
    'export to a file': ['export', '--output', 'pages.jsonl'],
    index: ['index'],
    search: ['search', wordOf(3), '--json'],
    run: ['run'],
    'run to a file': ['run', '--output', 'bm25.run'],
    compare: ['compare', 'bm25', 'qld', '-m', 'map', '--json'],
    freeze: ['freeze', 'again.tgz'],
    unpack: ['unpack', 'frozen.tgz', '--dir', 'unpacked'],
    'dataset get': ['dataset', 'get', 'tiny', '--catalogue', 'catalogue.json', '--dir', 'tiny'],
  };
  return { site, place, calls };
}
