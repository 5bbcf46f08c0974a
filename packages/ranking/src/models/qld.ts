import { defineModel } from '../define/model.js';

export default defineModel({
  summary: "Query likelihood with Dirichlet smoothing, in Lucene's form or exactly",
  params: { mu: 1000, variant: 'lucene' },
  limits: { mu: { min: 0.001 }, variant: ['lucene', 'exact'] },
  weigh({ mu, variant }, { tokens }, { cf }) {
    if (variant === 'exact') return (tf) => Math.log(1 + (tf * tokens) / (mu * cf));
    const expected = (mu * (cf + 1)) / (tokens + 1);
    return (tf, length) => Math.max(0, Math.log(((1 + tf / expected) * mu) / (length + mu)));
  },
  // With what every query term gives when absent, the score is the log probability of the query.
  finish({ mu, variant }, { tokens }, query) {
    if (variant !== 'exact') return undefined;
    const weights = query.reduce((sum, { weight }) => sum + weight, 0);
    const background = query.reduce((sum, { weight, cf }) => sum + weight * Math.log(cf / tokens), 0);
    return (sum, length) => sum + background + weights * Math.log(mu / (length + mu));
  },
});
