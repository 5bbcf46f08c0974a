import { buildIndex, openIndex, wholeDocument } from '@qrawl/indexer';
import { madeUpCollection, scratchFolder } from '@qrawl/testing';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRanker, search } from '../index.js';

const documents = madeUpCollection()['documents.jsonl'].trim().split('\n').map(JSON.parse);
const opened = [];
let index;

async function built(...builds) {
  const folder = scratchFolder();
  for (const [given, options] of builds) await buildIndex(folder, given, options);
  opened.push(await openIndex(folder));
  return opened.at(-1);
}
const texts = (of) => Object.fromEntries(Array.from(of.idOrder(), (doc) => [of.id(doc), of.document(doc).text]));
const ranked = async (spec, query, request) => (await createRanker(index, spec)).search(query, request);
const pairs = (hits) => hits.map(({ id, score }) => [id, Number(score.toFixed(6))]);

beforeAll(async () => {
  index = await built([documents, { passages: { words: 6, stride: 2 } }]);
});
afterAll(() => Promise.all(opened.map((each) => each.close())));

test('windows cover the text, and the last is the first to reach its end', async () => {
  const given = [
    { id: 'a', text: 'one two\nthree four five six' },
    { id: 'b#1', text: '東京都です' },
    { id: 'c', text: '' },
  ];
  expect(texts(await built([given, { passages: { words: 4, stride: 2 } }]))).toEqual({
    'a#1': 'one two\nthree four',
    'a#2': 'three four five six',
    'b#1#1': '東京都で',
    'b#1#2': '都です',
    'c#1': '',
  });
});

test("a document's passages are told from those whose ids sort among them", async () => {
  const words = (id) => Array.from({ length: 12 }, (_, at) => `${id}-${at}`).join(' ');
  const given = ['a', 'a#1', 'a#10#', 'a#x', 'a!', 'ab'].map((id) => ({ id, text: words(id) }));
  const own = await built([given, { passages: { words: 1, stride: 1 } }]);
  for (const { id, text } of given) expect(wholeDocument(own, own.find(`${id}#5`))).toMatchObject({ id, text });
});

test('a document is put together again from its passages', () => {
  for (const { id, title, text } of documents)
    expect(wholeDocument(index, index.resolve(id))).toEqual({ id, title, text });
});

test('a document that comes again, shorter, leaves no passage behind', async () => {
  const [long, short] = [{ text: 'a b c d e f' }, { text: 'x' }];
  const first = [
    { id: 'd', ...long },
    { id: 'e', ...long },
    { id: 'e', ...short },
    { id: 'd#2', ...short },
  ];
  const appended = await built(
    [first, { passages: { words: 2, stride: 2 } }],
    [[{ id: 'd', ...short }], { append: true }],
  );
  expect(texts(appended)).toEqual({ 'd#1': 'x', 'd#2#1': 'x', 'e#1': 'x' });
});

const JOINS = {
  maxp: (hits) => hits[0].score,
  firstp: (hits) => hits.find(({ id }) => id.endsWith('#1'))?.score,
  sump: (hits) => hits.reduce((sum, { score }) => sum + score, 0),
};

test.each(Object.keys(JOINS))('%s gives the best k documents of all passages, and scores any other alike', (name) => {
  const words = fc.array(fc.nat(60), { minLength: 1, maxLength: 3 }).map((each) => each.map((n) => `w${n}`).join(' '));
  const property = fc.asyncProperty(words, fc.integer({ min: 1, max: 40 }), async (query, k) => {
    const groups = new Map();
    for (const hit of await ranked('bm25', query, { k: Infinity })) {
      const id = index.documentId(hit.doc);
      groups.set(id, [...(groups.get(id) ?? []), hit]);
    }
    const expected = [...groups]
      .map(([id, hits]) => ({ id, score: JOINS[name](hits) }))
      .filter(({ score }) => score !== undefined)
      .sort((a, b) => b.score - a.score || (a.id < b.id ? 1 : -1));
    expect(pairs(await ranked(`bm25 | ${name}`, query, { k }))).toEqual(pairs(expected.slice(0, k)));
    const include = expected.map(({ id }) => index.resolve(id));
    expect(pairs(await ranked(`bm25 | ${name}`, query, { k: 0, include }))).toEqual(pairs(expected));
  });
  return fc.assert(property, { numRuns: 15 });
});

test('fusion joins the rankers by document, and feedback may come first', async () => {
  const hits = await ranked('rrf(bm25 | rm3 | maxp, qld | sump)', 'w3 w40', { k: 50 });
  expect(new Set(hits.map(({ id }) => id)).size).toBe(50);
  expect(hits.filter(({ id }) => id.includes('#'))).toEqual([]);
});

test.each([
  ['bm25 | maxp | rm3', 'rm3 reads passages'],
  ['bm25 | maxp | qld', 'qld reads passages'],
  ['rrf(bm25 | maxp, qld)', 'would mix passages with documents'],
  ['bm25 | maxp | sump', 'sump needs passages'],
])('%s is refused', (spec, message) => expect(createRanker(index, spec)).rejects.toThrow(message));

test.each(['bm25 | maxp', 'bm25 | sump', 'rrf(bm25 | maxp, qld | maxp)', 'bm25 | maxp | top(500)'])(
  'under %s, a required word may be in any passage',
  async (spec) => {
    const expected = documents.filter(({ title, text }) => /\bw40\b/.test(`${title} ${text}`)).map(({ id }) => id);
    for (const [ranker, query] of [
      [spec, '+w40'],
      [`${spec} | filter(+w40)`, 'w40'],
    ]) {
      const { hits } = await search(await createRanker(index, ranker), query, { k: 500 });
      expect(hits.map(({ id }) => id).sort()).toEqual(expected.sort());
    }
  },
);

test('a search shows the best passage of each document', async () => {
  const [best] = await ranked('bm25', 'w150');
  const [hit] = (await search(await createRanker(index, 'bm25 | maxp'), 'w150')).hits;
  expect(hit).toMatchObject({
    id: index.documentId(best.doc),
    passage: best.id,
    snippet: index.document(best.doc).text,
  });
});
