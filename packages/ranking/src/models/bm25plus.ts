import { defineModel } from '../define/model.js';
import { FRACTION, NOT_NEGATIVE } from '../define/params.js';

export default defineModel({
  summary: 'BM25+; delta changes the ranking only with variant=paper',
  params: { k1: 1.5, b: 0.75, delta: 0.5, variant: 'bm25s' },
  limits: { k1: NOT_NEGATIVE, b: FRACTION, delta: NOT_NEGATIVE, variant: ['bm25s', 'paper'] },
  weigh({ k1, b, delta, variant }, { documents, averageLength }, { df }) {
    const idf = Math.log((documents + 1) / df);
    // bm25s gives delta to absent terms too, so there it cancels out.
    const bonus = variant === 'paper' ? delta : 0;
    return (tf, length) => idf * (((k1 + 1) * tf) / (tf + k1 * (1 - b + (b * length) / averageLength)) + bonus);
  },
});
