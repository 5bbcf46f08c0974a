import { defineModel } from 'qrawl/ranking';

export default defineModel({
  params: { k1: 0.9, b: 0.4 },
  weigh({ k1, b }, collection, term) {
    const idf = Math.log(1 + (collection.documents - term.df + 0.5) / (term.df + 0.5));
    return (tf, length) => (idf * tf) / (tf + k1 * (1 - b + (b * length) / collection.averageLength));
  },
});
