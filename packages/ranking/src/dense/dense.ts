import { InputError } from '@qrawl/errors';
import { defineStage } from '../define/stage.js';
import { cosine, dot } from '../similarity/dense-vectors.js';
import { nearest } from '../similarity/nearest.js';

export default defineStage({
  summary:
    'Dense retrieval with vectors from files or an OpenAI-compatible endpoint; a page scores as its best passage',
  params: {
    ...{ url: '', model: '', documents: '', queries: '', similarity: 'cosine' },
    ...{ passage: 1000, document_prefix: '', query_prefix: '', batch: 32, retries: 5, timeout: 120 },
  },
  limits: {
    similarity: ['cosine', 'dot'],
    passage: { min: 20, whole: true },
    batch: { min: 1, max: 2048, whole: true },
    retries: { min: 0, max: 100, whole: true },
    timeout: { min: 0.01, max: 300 },
  },
  place: 'first',
  ignoresTerms: true,
  async prepare(params, context) {
    const { openSources } = await import('./sources.js');
    const { documentVectors, queryVector } = await openSources(params, context);
    return async (input) => {
      const { k, include = [] } = input.request;
      const query = await queryVector(input.query);
      if (!query) return [];
      // Reranking embeds only the documents that it is given.
      const vectors = await documentVectors(k > 0 ? undefined : include);
      const similarity = params.similarity === 'dot' ? (passage: Float32Array) => dot(query, passage) : cosine(query);
      return nearest(context.index, input, (doc) => {
        let best = -Infinity;
        for (const passage of vectors[doc] ?? []) {
          if (passage.length !== query.length) {
            throw new InputError(
              `The query's vector has ${query.length} dimensions and the documents' have ${passage.length}: they must come from one model.`,
            );
          }
          best = Math.max(best, similarity(passage));
        }
        return best;
      });
    };
  },
});
