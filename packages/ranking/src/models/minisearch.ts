import { defineModel } from '../define/model.js';
import { FRACTION, NOT_NEGATIVE } from '../define/params.js';
import { inverseFrequency } from './bm25.js';

export default defineModel({
  summary: "The MiniSearch library's score: BM25+ summed over title and text, times the terms matched",
  params: { k: 1.2, b: 0.7, d: 0.5, title: 1, text: 1 },
  limits: { k: NOT_NEGATIVE, b: FRACTION, d: NOT_NEGATIVE, title: NOT_NEGATIVE, text: NOT_NEGATIVE },
  fields: () => ['title', 'text'] as const,
  weighFields({ k, b, d, title, text }, { documents }, { fields }) {
    const weights = fields.map(({ name, df }) => (name === 'title' ? title : text) * inverseFrequency(documents, df));
    return (matches) => {
      let score = 0;
      for (let f = 0; f < matches.length; f++) {
        const { tf, distinct } = matches[f];
        if (tf > 0)
          score += weights[f] * (d + (tf * (k + 1)) / (tf + k * (1 - b + (b * distinct) / fields[f].averageDistinct)));
      }
      return score;
    };
  },
  finish: () => (sum, _length, matched) => sum * matched,
});
