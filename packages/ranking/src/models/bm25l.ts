import { defineModel } from '../define/model.js';
import { FRACTION, NOT_NEGATIVE } from '../define/params.js';

export default defineModel({
  summary: 'BM25L, which shifts the normalised tf by delta to spare long documents',
  params: { k1: 1.5, b: 0.75, delta: 0.5, variant: 'bm25s' },
  limits: { k1: NOT_NEGATIVE, b: FRACTION, delta: NOT_NEGATIVE, variant: ['bm25s', 'paper'] },
  weigh({ k1, b, delta, variant }, { documents, averageLength }, { df }) {
    const idf = Math.log((documents + 1) / (df + 0.5));
    const saturated = (tf: number): number => ((k1 + 1) * (tf + delta)) / (k1 + tf + delta);
    // bm25s scores absent terms too. Taking that value from present ones ranks the same.
    const absent = variant === 'bm25s' && delta > 0 ? saturated(0) : 0;
    return (tf, length) => idf * (saturated(tf / (1 - b + (b * length) / averageLength)) - absent);
  },
});
