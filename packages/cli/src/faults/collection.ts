import { hash, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { article, hubOf, prose, scratchFolder, serveSite, type TestSite, zipOf } from '@qrawl/testing';
import { numberedTexts, type Workplace, workplace } from './workplace.js';

const PAGES = 40;

export interface Collection {
  site: TestSite;
  /** Its `qrawl-data` has a crawl, its index, topics and qrels. Beside it are `frozen.tgz` and `catalogue.json`. */
  place: Workplace;
  /** A word on one page. */
  word: string;
}

/** A small collection with all that any command needs. Close its site when done. */
export async function makeCollection(): Promise<Collection> {
  const archive = zipOf({
    'x/corpus.jsonl': `{"_id":"d1","title":"Fox","text":"${randomBytes(40_000).toString('base64')}"}\n`,
    'x/queries.jsonl': '{"_id":"q1","text":"fox"}\n',
    'x/qrels/test.tsv': 'query-id\tcorpus-id\tscore\nq1\td1\t1\n',
  });
  const site = await serveSite({ ...hubOf(PAGES), '/set.zip': { body: archive }, '/more': article('more') });
  const wordOf = (page: number): string => prose(`/p${page}`, 1);
  const numbers = Array.from({ length: PAGES }, (_, index) => index + 1);
  const place = workplace(
    scratchFolder({
      'docs.tsv': numberedTexts(0, 1000, 40),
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
  return { site, place, word: wordOf(3) };
}
