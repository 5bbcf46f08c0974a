import type { IndexReader } from '@qrawl/indexer';
import type { Hit } from '../define/stage.js';

/** Sorts in place by score, and then by id descending as bytes, which is trec_eval's order. */
export function sortHits({ idRanks }: IndexReader, hits: Hit[]): Hit[] {
  return hits.sort((a, b) => b.score - a.score || idRanks[b.doc] - idRanks[a.doc]);
}
