import { defineModel } from '../define/model.js';

export default defineModel({
  summary: "Divergence from randomness: idf, with Laplace's after-effect and normalisation 2",
  params: { c: 1 },
  limits: { c: { min: 0.001 } },
  weigh({ c }, { documents, averageLength }, { df }) {
    const idf = Math.log2((documents + 1) / (df + 0.5));
    return (tf, length) => {
      const t = tf * Math.log2(1 + (c * averageLength) / length);
      return (idf * t) / (t + 1);
    };
  },
});
