import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cached } from '../folder.js';
import type { Size } from '../measure/contest.js';
import { readRecords, spread, writeLines, writeNumbered } from './lines.js';
import { splitWords } from './pages.js';
import { passagesOf } from './passages.js';

const KNOWN_ITEMS = 200;
const RUN_DEPTH = 1000;

/** Topics of six words from a passage, for which that passage is the one relevant document. */
export async function knownItems(size: Size): Promise<{ topics: string; qrels: string }> {
  const items = async () => spread(readRecords(await passagesOf(size)), KNOWN_ITEMS);
  const everyTenthWord = (text: string) => splitWords(text).filter((_, at) => at % 10 === 0);
  return {
    topics: await cached(`topics-known-${size}.tsv`, async (path) =>
      writeNumbered(
        path,
        '',
        (await items()).map(({ text }) => everyTenthWord(text).join(' ')),
      ),
    ),
    qrels: await cached(`qrels-known-${size}.txt`, async (path) =>
      writeLines(
        path,
        (await items()).map(({ id }, at) => `${at + 1} 0 ${id} 1`),
      ),
    ),
  };
}

function* runRows(topics: number): Generator<{ topic: number; id: string; rank: number; score: number }> {
  const random = xoroshiro128plus(1);
  for (let topic = 1; topic <= topics; topic++) {
    const ids = new Set<number>();
    while (ids.size < RUN_DEPTH) ids.add(uniformInt(random, 1, 433_056));
    let rank = 0;
    let score = 20;
    for (const id of ids) {
      score -= uniformInt(random, 0, 20_000) / 1e6;
      yield { topic, id: `p${id}`, rank: ++rank, score };
    }
  }
}

/** A random run of 1,000 hits a topic, and graded judgments of one hit in ten. */
export async function judgedRun(size: Size): Promise<{ run: string; qrels: string }> {
  const topics = size === 'large' ? 2000 : 100;
  function* run(): Generator<string> {
    for (const { topic, id, rank, score } of runRows(topics))
      yield `${topic} Q0 ${id} ${rank} ${score.toFixed(6)} random`;
  }
  function* qrels(): Generator<string> {
    for (const { topic, id, rank } of runRows(topics))
      if ((topic + rank) % 10 === 0) yield `${topic} 0 ${id} ${rank % 3}`;
  }
  return {
    run: await cached(`random-${topics}.run`, (path) => writeLines(path, run())),
    qrels: await cached(`random-${topics}.qrels`, (path) => writeLines(path, qrels())),
  };
}
