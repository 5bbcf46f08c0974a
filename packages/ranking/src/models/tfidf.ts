import { defineModel } from '../define/model.js';
import { FRACTION, NOT_NEGATIVE } from '../define/params.js';

export default defineModel({
  summary: "Terrier's TF-IDF: Robertson's tf with Spärck Jones's idf",
  params: { k1: 1.2, b: 0.75 },
  limits: { k1: NOT_NEGATIVE, b: FRACTION },
  weigh({ k1, b }, { documents, averageLength }, { df }) {
    const idf = Math.log2(documents / df + 1);
    return (tf, length) => (idf * k1 * tf) / (tf + k1 * (1 - b + (b * length) / averageLength));
  },
});
