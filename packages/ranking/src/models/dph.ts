import { defineModel } from '../define/model.js';

export default defineModel({
  summary: 'Divergence from randomness, hypergeometric, with no parameter',
  weigh(_, { documents, averageLength }, { cf }) {
    return (tf, length) => {
      // Terrier's stand-in for a document made of this term alone.
      const share = tf < length ? tf / length : 0.99999;
      const information = tf * Math.log2(((tf * averageLength) / length) * (documents / cf));
      return ((1 - share) ** 2 / (tf + 1)) * (information + 0.5 * Math.log2(2 * Math.PI * tf * (1 - share)));
    };
  },
});
