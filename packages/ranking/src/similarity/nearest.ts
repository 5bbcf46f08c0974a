import type { IndexReader } from '@qrawl/indexer';
import type { Hit, StageInput } from '../define/stage.js';
import { kthLargest } from '../engine/selection.js';

/** A document's similarity to the query, or -Infinity if it has no vector. */
export type Similarity = (doc: number) => number;

/** Exact search: the most similar documents that the query allows, and the included ones, in any order. */
export function nearest(index: IndexReader, { query, request }: StageInput, similarity: Similarity): Hit[] {
  const scores = new Map<number, number>();
  if (request.k > 0) {
    const [all, scratch] = index.once(nearest, () => [0, 1].map(() => new Float64Array(index.documents)));
    for (let doc = 0; doc < all.length; doc++) all[doc] = query.allowed?.[doc] === 0 ? -Infinity : similarity(doc);
    scratch.set(all);
    const least = Math.max(kthLargest(scratch, all.length, Math.min(request.k, all.length)), -Number.MAX_VALUE);
    for (let doc = 0; doc < all.length; doc++) if (all[doc] >= least) scores.set(doc, all[doc]);
  }
  for (const doc of request.include ?? []) scores.set(doc, similarity(doc));
  const hits: Hit[] = [];
  for (const [doc, score] of scores) if (score > -Infinity) hits.push({ id: index.id(doc), doc, score });
  return hits;
}
