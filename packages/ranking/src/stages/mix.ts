import { COUNT } from '../define/params.js';
import { defineStage } from '../define/stage.js';
import { feedbackHits } from './feedback.js';
import { minMax, topDepth, withExtras } from './rescore.js';

export default defineStage({
  summary: "Adds other rankers' scores to the top hits, on the scale of those hits: bm25 | mix(0.3*lsa)",
  params: { docs: 100 },
  limits: { docs: COUNT },
  takesRankers: true,
  depth: topDepth,
  prepare:
    ({ docs }, { rankers }) =>
    async (input) => {
      const top = feedbackHits(input, docs);
      if (top.length === 0) return input.hits;
      const range = top[0].score - top.at(-1)!.score || Math.abs(top[0].score) || 1;
      const include = top.map(({ doc }) => doc);
      const extras = new Map<number, number>();
      for (const { weight, rank } of rankers) {
        const { hits } = await rank(input.query, { k: 0, include });
        const worth = minMax(hits);
        for (const { doc, score } of hits) {
          // Nothing is taken away, so that the top hits stay above the rest.
          const share = weight < 0 ? 1 - worth(score) : worth(score);
          extras.set(doc, (extras.get(doc) ?? 0) + Math.abs(weight) * range * share);
        }
      }
      return withExtras(input.hits, top, ({ doc }) => extras.get(doc) ?? 0);
    },
});
