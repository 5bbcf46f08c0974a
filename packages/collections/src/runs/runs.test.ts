import { evaluate } from '@qrawl/evaluation';
import { scratchFile } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRunTopic, readPackedRun, readRun } from '../index.js';

const read = (content) => readRun(scratchFile('my.run', content));
const CLEAN = 'q1 Q0 d1 1 2.5 bm25\nq1 Q0 d2 2 -1e-3 bm25\nq2 Q0 d1 1 7 bm25\n';
const TOPICS = new Map([
  [
    'q1',
    [
      { id: 'd1', score: 2.5 },
      { id: 'd2', score: -0.001 },
    ],
  ],
  ['q2', [{ id: 'd1', score: 7 }]],
]);

test.each([
  ['TREC', CLEAN],
  ['as Windows saves it', `\ufeff${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  [
    'topics mixed, with comments and words after the tag',
    '# c\nq1\tQ0\td1\t9\t  +2.5\tx\nq2 0 d1 9 7. x\n# c\nq1 Q0 d2 9 -.001 bm25 and more',
  ],
  ['a title and a header', `My run\nqid Q0 docid rank score tag\n${CLEAN}`],
  ['semicolons', CLEAN.replaceAll(' ', ';')],
  ["PyTerrier's table", 'qid,docno,score,rank,name\nq1,d1,2.5,0,bm25\nq1,d2,-0.001,1,bm25\nq2,d1,7,0,bm25\n'],
])('%s', async (_, content) => {
  expect(await read(content)).toEqual({ tag: 'bm25', topics: TOPICS });
});

test('JSON goes by the name of its file', async () => {
  expect(await read('{"q1": {"d1": 2.5, "d2": -0.001}, "q2": {"d1": 7}}')).toEqual({ tag: 'my.run', topics: TOPICS });
});

test("MS MARCO's ranks become falling scores", async () => {
  const { topics } = await read('7\t30\t2\n7\t40\t1\n');
  expect(topics.get('7')).toEqual([
    { id: '30', score: -2 },
    { id: '40', score: -1 },
  ]);
});

test.each([
  [`${CLEAN}q1 Q0 d1 3 1 bm25\n`, 'line 4: topic q1 lists document d1 twice. It is a duplicate of line 1'],
  [`${CLEAN}q3 Q0 d1 1 NaN bm25\n`, 'line 4: the score "NaN" is not a number'],
  [`${CLEAN}q3 Q0 d1 1 2,5 bm25\n`, 'line 4: the score "2,5" is not a number'],
  [`${CLEAN}q3 Q0 d1 1 - bm25\n`, 'line 4: the score "-" is not a number'],
  [`${CLEAN}q3 Q0 my doc 1 2.5 bm25\n`, 'An id cannot hold a space'],
  [`${CLEAN}q3 Q0 doc 2 1 2.5 bm25\n`, 'An id cannot hold a space'],
  [`${CLEAN}q3 Q0 d1 1 2.`, 'line 4: expected the columns'],
  ['q1 Q0 d1 1 high bm25\nq1 Q0 d2 2 1 bm25\n', 'line 1: the score "high"'],
  ['q1 d1 1\nq1 d2 -2\n', 'the rank "-2" is not a whole number'],
  ['q1 0 d1 1\n', 'Is this the qrels?'],
  ['', 'holds no results'],
])('refuses %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('lines are written as TREC has them, in a buffer of their own', () => {
  const bytes = formatRunTopic(
    '7',
    [
      { id: 'é', score: 12.000000034 },
      { id: 'b', score: 1 / 3 },
    ],
    'mine',
  );
  expect(Buffer.from(bytes).toString()).toBe('7 Q0 é 1 12.000000034 mine\n7 Q0 b 2 0.3333333333333333 mine\n');
  expect(bytes.buffer.byteLength).toBe(bytes.length);
  expect(() => formatRunTopic('7', [{ id: 'a b', score: 1 }], 'mine')).toThrow('must be one word');
});

const id = fc.string({ unit: fc.constantFrom(...'ab1é,;#\uffee', '😀'), maxLength: 5 }).map((text) => `x${text}`);
const hitsWith = (score) =>
  fc.uniqueArray(fc.record({ id, score }, { noNullPrototype: true }), { minLength: 1, selector: (hit) => hit.id });

test('every score reads back as the same double', () => {
  const score = fc.oneof(
    fc.double({ noNaN: true }),
    fc.maxSafeInteger().map((n) => n / 1e9),
    fc.integer().map((n) => n / 1e9),
  );
  return fc.assert(
    fc.asyncProperty(hitsWith(score.map((value) => value + 0)), async (hits) => {
      expect((await read(formatRunTopic('1', hits, 't'))).topics.get('1')).toEqual(hits);
    }),
    { numRuns: 500 },
  );
});

test('a run scores the same in memory and from its file, ties and all', () =>
  fc.assert(
    fc.asyncProperty(hitsWith(fc.nat(2)), hitsWith(fc.nat(3)), async (hits, others) => {
      const qrels = new Map([['1', new Map([...others, ...hits.slice(1)].map((hit, i) => [hit.id, i % 3]))]]);
      const packed = await readPackedRun(scratchFile('run', formatRunTopic('1', hits, 't')));
      const options = { measures: ['all_trec'] };
      const inMemory = evaluate(qrels, { tag: 't', topics: new Map([['1', hits]]) }, options);
      expect(evaluate(qrels, packed, options).means).toEqual(inMemory.means);
    }),
  ));

test('a run that spans many reads', async () => {
  const hits = Array.from({ length: 1000 }, (_, i) => ({ id: `document-${i}`, score: (1000 - i) / 8 }));
  const topics = new Map(Array.from({ length: 50 }, (_, i) => [String(i), hits]));
  const bytes = Buffer.concat([...topics.keys()].map((topic) => formatRunTopic(topic, hits, 't')));
  expect(await read(bytes)).toEqual({ tag: 't', topics });
  await expect(read(`${bytes}0 Q0 x 1 y t`)).rejects.toThrow('line 50001:');
});
