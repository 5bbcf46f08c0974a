import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countTogether, emptyPostings, readPostings } from './postings.js';
import { MOST_DOCUMENTS, PostingsWriter } from './postings-writer.js';

// These fall on both sides of the edges between groups of terms, and leave one group empty.
const TERMS = [0, 1, 2047, 2048, 7000];
const frequency = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 1_000_000 }));

function postingsOf(documents) {
  return fc
    .uniqueArray(fc.tuple(fc.nat(documents - 1), fc.constantFrom(...TERMS), frequency), {
      selector: ([doc, term]) => `${doc} ${term}`,
      size: 'medium',
    })
    .map((postings) => postings.toSorted(([a], [b]) => a - b));
}

function encoded(postings) {
  const writer = new PostingsWriter();
  writer.reserve(MOST_DOCUMENTS);
  for (const [doc, term, times] of postings) writer.add(term, doc, times);
  return writer.finish(TERMS.at(-1) + 1);
}

function decoded({ bytes, offsets }, term) {
  const postings = emptyPostings(bytes.length);
  const length = readPostings(bytes, offsets[term], offsets[term + 1], 7, postings, 0);
  return Array.from({ length }, (_, i) => [postings.docs[i] - 7, term, postings.frequencies[i]]);
}

test('postings come back as they went in', () => {
  fc.assert(
    fc.property(postingsOf(MOST_DOCUMENTS), (postings) => {
      const all = encoded(postings);
      for (const term of TERMS) expect(decoded(all, term)).toEqual(postings.filter((posting) => posting[1] === term));
    }),
    { seed: 1 },
  );
});

test('a long list with the largest frequencies comes back whole', () => {
  const postings = Array.from({ length: 10_000 }, (_, doc) => [doc, 1, doc % 3 === 0 ? 1 : 2 ** 31 - 1 - doc]);
  expect(decoded(encoded(postings), 1)).toEqual(postings);
});

test('a document with a term in two fields counts once, and each occurrence counts', () => {
  fc.assert(
    fc.property(postingsOf(20), postingsOf(20), (title, text) => {
      const { df, cf } = countTogether(encoded(title), encoded(text), 20);
      for (const term of TERMS) {
        const own = [...title, ...text].filter((posting) => posting[1] === term);
        expect(df[term]).toBe(new Set(own.map(([doc]) => doc)).size);
        expect(cf[term]).toBe(own.reduce((sum, posting) => sum + posting[2], 0));
      }
    }),
    { seed: 1 },
  );
});
