import { buildIndex, openIndex } from '@qrawl/indexer';
import { scratchFolder } from '@qrawl/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRanker } from '../index.js';

let index;
beforeAll(async () => {
  const folder = scratchFolder();
  const texts = ['cat cat dog eel', 'dog eel', 'eel fox fox', 'fox', 'cat gnu gnu gnu gnu'];
  await buildIndex(
    folder,
    texts.map((text, i) => ({ id: `d${i}`, text })),
  );
  index = await openIndex(folder);
});
afterAll(() => index.close());

// "cat" in d0: N = 5, n = 2, F = 3, C = 15, f = 2, L = 4, A = 3.
const { log: ln, log2, PI, E } = Math;
const t = 2 * log2(1 + 3 / 4);
test.each([
  ['bm25', (ln(2.4) * 2) / (2 + 0.9 * (0.6 + (0.4 * 4) / 3))],
  ['bm25(variant=robertson)', (ln(1.4) * 2) / 3.02],
  ['bm25(variant=atire)', (ln(2.5) * 1.9 * 2) / 3.02],
  ['tfidf', (log2(3.5) * 1.2 * 2) / 3.5],
  ['bm25l(variant=paper)', (ln(2.4) * 2.5 * 2.1) / 3.6],
  ['bm25l', ln(2.4) * ((2.5 * 2.1) / 3.6 - 0.625)],
  ['bm25plus(variant=paper)', ln(3) * (5 / 3.875 + 0.5)],
  ['bm25plus', ln(3) * (5 / 3.875)],
  ['bm25f', (ln(2.4) * 1.6) / 2.8],
  ['qld(mu=10)', ln(1 + 2 / 2.5) + ln(10 / 14)],
  ['qld(mu=10, variant=exact)', ln((2 + 10 * 0.2) / 14)],
  ['qljm', ln(1 + (0.9 * 0.5) / (0.1 * 0.25))],
  ['pl2', (t * log2(t / 0.6) + (0.6 - t) * log2(E) + 0.5 * log2(2 * PI * t)) / (t + 1)],
  ['inl2', (t / (t + 1)) * log2(2.4)],
  ['dph', (0.25 / 3) * (2 * log2(2.5) + 0.5 * log2(2 * PI))],
])('%s gives the score worked out from its definition', async (spec, expected) => {
  const hits = await (await createRanker(index, spec)).search('cat');
  expect(hits.find(({ id }) => id === 'd0').score).toBeCloseTo(expected, 8);
});
