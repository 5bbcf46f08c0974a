import type { IndexReader } from '@qrawl/indexer';

/** A sparse vector over the lexicon's term numbers, in order of first occurrence. */
export interface TermVector {
  terms: number[];
  values: number[];
}

/** How often each term occurs in a document's title and text. */
export function termCounts(index: IndexReader, doc: number): TermVector {
  const lexicon = index.lexicon();
  const counts = index.once(termCounts, () => new Uint32Array(lexicon.terms.length));
  const terms: number[] = [];
  for (const term of lexicon.termsOf(doc)) if (counts[term]++ === 0) terms.push(term);
  const values = terms.map((term) => counts[term]);
  for (const term of terms) counts[term] = 0;
  return { terms, values };
}

/** (1 + ln tf) · ln(N / df), scaled to length 1. */
export function tfidfVector(index: IndexReader, doc: number): TermVector {
  const { df } = index.lexicon();
  const { terms, values: counts } = termCounts(index, doc);
  const weights = counts.map((count, i) => (1 + Math.log(count)) * Math.log(index.documents / df[terms[i]]));
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return { terms, values: weights.map((weight) => weight / length) };
}

/** The dot product of each vector with each: that of i and j is at `i * vectors.length + j`. The diagonal is 0. */
export function similarities(vectors: TermVector[]): Float64Array {
  const count = vectors.length;
  const products = new Float64Array(count * count);
  // For each term, the vectors so far that hold it and their values, side by side.
  const holders = new Map<number, number[]>();
  vectors.forEach(({ terms, values }, i) => {
    for (let t = 0; t < terms.length; t++) {
      const earlier = holders.get(terms[t]);
      if (!earlier) {
        holders.set(terms[t], [i, values[t]]);
        continue;
      }
      for (let at = 0; at < earlier.length; at += 2) products[i * count + earlier[at]] += values[t] * earlier[at + 1];
      earlier.push(i, values[t]);
    }
    for (let j = 0; j < i; j++) products[j * count + i] = products[i * count + j];
  });
  return products;
}
