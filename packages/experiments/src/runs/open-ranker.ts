import { readRun } from '@qrawl/collections';
import type { IndexReader } from '@qrawl/indexer';
import { createRanker, type Ranker, type RankerOptions } from '@qrawl/ranking';

/** As `createRanker`, and the spec may also name saved runs. */
export function openRanker(index: IndexReader, spec = 'bm25', options: RankerOptions = {}): Promise<Ranker> {
  return createRanker(index, spec, { readRun: async (file) => (await readRun(file)).topics, ...options });
}
