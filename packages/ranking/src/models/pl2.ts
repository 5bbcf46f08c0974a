import { defineModel } from '../define/model.js';

export default defineModel({
  summary: "Divergence from randomness: Poisson, with Laplace's after-effect and normalisation 2",
  params: { c: 1 },
  limits: { c: { min: 0.001 } },
  weigh({ c }, { documents, averageLength }, { cf }) {
    const mean = cf / documents;
    return (tf, length) => {
      const t = tf * Math.log2(1 + (c * averageLength) / length);
      return (t * Math.log2(t / mean) + (mean - t) * Math.LOG2E + 0.5 * Math.log2(2 * Math.PI * t)) / (t + 1);
    };
  },
});
