import { defineModel } from '../define/model.js';
import { FRACTION, NOT_NEGATIVE } from '../define/params.js';

/** Lucene's inverse document frequency, which is never negative. */
export function inverseFrequency(documents: number, df: number): number {
  return Math.log(1 + (documents - df + 0.5) / (df + 0.5));
}

export default defineModel({
  summary: "Okapi BM25, in Lucene's, Robertson's or ATIRE's form",
  params: { k1: 0.9, b: 0.4, variant: 'lucene' },
  limits: { k1: NOT_NEGATIVE, b: FRACTION, variant: ['lucene', 'robertson', 'atire'] },
  weigh({ k1, b, variant }, { documents, averageLength }, { df }) {
    let idf = inverseFrequency(documents, df);
    if (variant === 'robertson') idf = Math.max(0, Math.log((documents - df + 0.5) / (df + 0.5)));
    if (variant === 'atire') idf = (k1 + 1) * Math.log(documents / df);
    return (tf, length) => (idf * tf) / (tf + k1 * (1 - b + (b * length) / averageLength));
  },
});
