import { scratchFile } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatQrels, readQrels } from '../index.js';

const read = async (content) => formatQrels(await readQrels(scratchFile('qrels', content)));
const CLEAN = 'q1 0 d1 2\nq1 0 d2 0\nq2 0 d1 -1\n';

test.each([
  ['TREC', CLEAN],
  ['tabs, spaces and comments', '# Round 5\nq1\t4.5  d1 2 \n\n# more\n q1 Q0\td2\t0\nq2\t0 d1\t-1'],
  ['BEIR', 'query-id\tcorpus-id\tscore\r\nq1\td1\t2\r\nq1\td2\t0\r\nq2\td1\t-1\r\n'],
  ['three columns', 'q1 d1 2\nq1 d2 0\nq2 d1 -1\n'],
  ['a title row', `\ufeffJudgments of May 2026\n\n${CLEAN}`],
  ['a header', `Topic Iteration DocNo Rel\n${CLEAN}`],
  ['commas', CLEAN.replaceAll(' ', ',')],
  ['semicolons and quotes', 'My grades;;\n"Query ID";"Doc ID";"Grade"\n"q1";"d1";2.0\n"q1";"d2";0\n"q2";"d1";-1\n;;\n'],
  ['columns in another order', 'label,docno,qid,who\n2,d1,q1,me\n0,d2,q1,me\n-1,d1,q2,me\n'],
  ['two files joined', 'qid\tdocid\trel\nq1\td1\t2\nq1\td2\t0\n\ufeffqid\tdocid\trel\nq2\td1\t-1\n'],
  ['nested JSON', JSON.stringify({ q1: { d1: 2, d2: 0 }, q2: { d1: -1 } }, null, 2)],
  ['JSON lines', CLEAN.replace(/(\w+) 0 (\w+) (.+)/g, '{"query-id":"$1","corpus-id":"$2","score":$3}')],
])('%s', async (_, content) => {
  expect(await read(content)).toBe(CLEAN);
});

test("SMART's lines all mean relevant, and lose their padding", async () => {
  expect(await read('01 1410  0 0\n01 0756 0 0.000000\n')).toBe('1 0 1410 1\n1 0 756 1\n');
});

test('ids with spaces are escaped as those of documents are', async () => {
  expect(await read('q1\tmy doc\t1\nq1\td2\t1\n')).toBe('q1 0 my%20doc 1\nq1 0 d2 1\n');
  expect(await read('q1,my doc,1\n')).toBe('q1 0 my%20doc 1\n');
});

test.each([
  ['q1 0 d1 1\nq1 0 d1 1\n', 'line 2: topic q1 judges document d1 twice'],
  ['q1 0 d1 yes\nq1 0 d2 1\n', 'line 1: the grade "yes" is not a whole number'],
  [`${CLEAN}q3 0 d1 0.5\n`, 'line 4: the grade "0.5" is not a whole number'],
  [`${CLEAN}q3 0 my doc 1\n`, 'line 4: expected the columns topic, iteration, document, grade'],
  [`${CLEAN}q3 0 7\n`, 'line 4: expected the columns'],
  [`q0 d1\n${CLEAN}`, 'line 1: expected the columns'],
  ['q1 Q0 d1 1 2.5 bm25\n', 'this looks like a run'],
  ['# nothing\n', 'holds no judgments'],
])('refuses %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('written qrels read back', () => {
  const id = fc.string({ unit: fc.constantFrom(...'ab01é,;#/'), maxLength: 6 }).map((text) => `x${text}`);
  const judgments = fc.uniqueArray(fc.tuple(id, fc.integer({ min: -2, max: 12 })), {
    minLength: 1,
    selector: ([key]) => key,
  });
  return fc.assert(
    fc.asyncProperty(fc.array(judgments, { minLength: 1, maxLength: 4 }), fc.boolean(), async (topics, isNumbered) => {
      const qrels = new Map(topics.map((pairs, i) => [isNumbered ? String(i) : 'abcd'[i], new Map(pairs)]));
      expect(await readQrels(scratchFile('qrels', formatQrels(qrels)))).toEqual(qrels);
    }),
    { numRuns: 300 },
  );
});
