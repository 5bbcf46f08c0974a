import { defineModel } from '../define/model.js';

export default defineModel({
  summary: "Query likelihood with Jelinek-Mercer smoothing; lambda is the collection's share",
  params: { lambda: 0.1 },
  limits: { lambda: { min: 0.001, max: 1 } },
  weigh({ lambda }, { tokens }, { cf }) {
    const background = (lambda * (cf + 1)) / (tokens + 1);
    return (tf, length) => Math.log(1 + ((1 - lambda) * tf) / length / background);
  },
});
