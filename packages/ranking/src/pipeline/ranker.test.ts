import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildIndex, openIndex } from '@qrawl/indexer';
import { scratchFolder } from '@qrawl/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRanker, defineModel, defineStage, plainQuery } from '../index.js';

const priors = (pagerank, indegree, urldepth) => ({ pagerank, indegree, urldepth });
let index;
beforeAll(async () => {
  const folder = scratchFolder();
  await buildIndex(folder, [
    { id: 'near', text: 'solar wind plasma corona x1 x2 x3 x4 x5 x6 x7 x8 x9', priors: priors(3, 1, 5) },
    { id: 'twin', text: 'solar plasma corona x1 x2 x3 x4 x5 x6 x7 x8 x9 wind', priors: priors(1, 9, 5) },
    { id: 'other', text: 'wind y1 y2 y3 y4 y5 y6 y7 y8 y9 y10 y11 solar', priors: priors(1, 1, 0), aliases: ['copy'] },
    { id: 'related', text: 'plasma corona', priors: priors(1, 1, 5) },
    { id: 'weak', text: 'wind z1 z2 z3 z4 z5 z6', priors: priors(1, 1, 5) },
    ...Array.from({ length: 40 }, (_, i) => ({ id: `filler${i}`, text: `filler f${i}` })),
  ]);
  index = await openIndex(folder);
});
afterAll(() => index.close());

const ids = async (spec, query = 'solar wind', options = {}) =>
  (await (await createRanker(index, spec, options)).search(query)).map(({ id }) => id);

test.each([
  ['bm25', ['twin', 'other', 'near', 'weak']],
  ['bm25 | sdm', ['near', 'twin', 'other', 'weak']],
  ['bm25 | pagerank', ['near', 'twin', 'other', 'weak']],
  ['bm25 | urldepth | indegree(weight=0.1)', ['other', 'twin', 'near', 'weak']],
  ['bm25 | sdm | mmr', ['near', 'other', 'twin', 'weak']],
  ['rrf(bm25, 3*bm25 | sdm)', ['near', 'twin', 'other', 'weak']],
])('%s reorders as it should', async (spec, expected) => {
  expect(await ids(spec)).toEqual(expected);
});

test.each(['rm3', 'rocchio', 'bo1'])('%s finds a document that has no query term', async (stage) => {
  expect(await ids(`bm25 | ${stage}(terms=20)`, 'x1')).toContain('related');
});

test('fusion adds what each ranker gives', async () => {
  const top = async (spec) => (await (await createRanker(index, spec)).search('solar wind'))[0].score;
  expect(await top('rrf(bm25, bm25)')).toBeCloseTo(2 / 61);
  expect(await top('combsum(bm25, 2*qld)')).toBeCloseTo(3);
  expect(await top('combmnz(bm25, 2*qld)')).toBeCloseTo(6);
  expect(await top('wsum(0.5*bm25, 2*qld)')).toBeCloseTo((await top('bm25')) / 2 + 2 * (await top('qld')));
});

test.each([
  ['bm52', 'Did you mean "bm25"? Valid: bm25, bm25l'],
  ['bm25(k=1)', 'Did you mean "k1"? Valid: k1, b, variant.'],
  ['bm25(b=2)', 'b of bm25 must be a number from 0 to 1, not "2".'],
  ['bm25(variant=atier)', 'Did you mean "atire"?'],
  ['bm25(1.2)', 'NAME=VALUE'],
  ['bm25 | rm3(docs=2.5)', 'a whole number'],
  ['rm3', 'must follow a ranker'],
  ['rrf', 'needs rankers'],
  ['constructor', 'Unknown ranker'],
  ['./absent.ts', 'no such file'],
])('%s is refused', async (spec, message) => {
  await expect(createRanker(index, spec)).rejects.toThrow(message);
});

test('a failing formula or stage is reported with its place, and the next query is unharmed', async () => {
  const steps = {
    nan: defineModel({ weigh: () => (tf, length) => (length === 7 ? Number.NaN : tf) }),
    thrower: defineModel({ weigh: () => (tf, length) => (length === 7 ? tf.no.such : tf) }),
    late: defineModel({ weigh: () => (tf) => tf, finish: () => (sum, length) => sum / (length - 7) }),
    tiny: defineModel({ weigh: () => (tf) => tf * 1e-12 }),
    twice: defineStage({
      prepare:
        () =>
        ({ hits }) => [...hits, ...hits],
    }),
  };
  await expect(ids('nan', 'wind', { steps })).rejects.toThrow('nan gave NaN for the term "wind" in document weak');
  await expect(ids('thrower', 'wind', { steps })).rejects.toThrow('failed for the term "wind" in document weak');
  await expect(ids('late', 'wind', { steps })).rejects.toThrow(
    'gave Infinity in its last step for "wind" in document weak',
  );
  await expect(ids('tiny', 'wind', { steps })).rejects.toThrow('multiply its formula');
  await expect(ids('bm25 | twice', 'wind', { steps })).rejects.toThrow('twice gave document weak twice');
  expect(await ids('bm25', 'plasma')).toEqual(['related', 'twin', 'near']);
});

test("a user's TypeScript loads from any folder, afresh each time, and names what it reads", async () => {
  const baseDir = scratchFolder({
    'mine.ts': `import { defineModel } from 'qrawl/ranking';
      import { sign } from './lib/sign.js';
      export default defineModel({ params: { c: 1 }, weigh: ({ c }) => (_: number, length: number) => sign * c * length });`,
    'lib/sign.ts': "export const sign: number = 1; export const table = new URL('./weights.json', import.meta.url);",
    'lib/weights.json': '{}',
    'slow.mjs': `import { defineStage } from 'qrawl/ranking';
      export default defineStage({ prepare: () => async ({ hits }) => hits.map((hit) => ({ ...hit, score: -hit.score })) });`,
    'empty.ts': 'export const x = 1;',
    'broken.ts': 'export default {{',
  });
  const ranker = await createRanker(index, './mine.ts(c=2)', { baseDir });
  expect((await ranker.search('plasma')).map(({ score }) => score)).toEqual([26, 26, 4]);
  expect(ranker.files.map((file) => basename(file))).toEqual(['mine.ts', 'sign.ts', 'weights.json']);
  expect(await ids('mine.ts | slow.mjs', 'plasma', { baseDir })).toEqual(['related', 'twin', 'near']);
  writeFileSync(join(baseDir, 'lib/sign.ts'), 'export const sign = -1;');
  expect(await ids('./mine.ts', 'plasma', { baseDir })).toEqual(['related', 'twin', 'near']);
  await expect(ids('mine', 'x', { baseDir })).rejects.toThrow('the file ./mine.ts?');
  await expect(ids('./empty.ts', 'x', { baseDir })).rejects.toThrow('must export default');
  await expect(ids('./broken.ts', 'x', { baseDir })).rejects.toThrow('Cannot load the ranker');
  await expect(ids('./mine.ts', 'x', { baseDir, allowFile: () => false })).rejects.toThrow('may not name');
});

test("a user's stage that only reorders hits is told so, once", async () => {
  const baseDir = scratchFolder({
    'turn.mjs': 'export default { params: {}, prepare: () => ({ hits }) => hits.reverse() };',
    'trim.mjs': 'export default { params: {}, prepare: () => ({ hits }) => hits.slice(1) };',
  });
  const notes = [];
  const ranker = await createRanker(index, 'bm25 | turn.mjs | trim.mjs', {
    baseDir,
    onNote: (note) => notes.push(note),
  });
  for (const query of ['plasma', 'plasma']) await ranker.search(query);
  expect(notes).toEqual([expect.stringContaining('turn.mjs changed the order')]);
});

test('a saved run is a first stage, through aliases, and feedback after it searches again', async () => {
  const notes = [];
  const hits = [
    { id: 'copy', score: 1 },
    { id: 'gone', score: 5 },
    { id: 'near', score: 2 },
  ];
  const options = {
    baseDir: scratchFolder({ 'a.run': '' }),
    readRun: async () => new Map([['q1', hits]]),
    onNote: (note) => notes.push(note),
  };
  const topic = plainQuery(index, 'solar', 'q1');
  expect(await ids('a.run', topic, options)).toEqual(['near', 'other']);
  expect(notes[0]).toContain('gone');
  expect(await ids('run(a.run) | rm3', topic, options)).toContain('related');
});

test('the full spec has every parameter', async () => {
  expect((await createRanker(index, 'rrf(BM25(k1=1.20), dph)')).full).toBe(
    'rrf(bm25(k1=1.2, b=0.4, variant=lucene), dph, k=60)',
  );
});
