import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Manifest } from '@qrawl/indexer';
import type { BoundModel, CollectionTotals, QueryTerm, ShardQuery } from '@qrawl/ranking';

export interface RunPlan {
  /** The index's folder, relative to the collection folder. */
  index: string;
  manifest: Manifest;
  totals: CollectionTotals;
}

/** A built-in model by its name, or a user's by the hash of its files. */
export interface ModelName extends Pick<BoundModel, 'name' | 'params'> {
  hash?: string;
}

/** The segments from `start` up to `end`. */
export type ShardRange = [start: number, end: number];

export type Term = Omit<QueryTerm, 'weight'>;

/** A job's output is the name of a file in the task's folder, with an answer for each item. */
export type ShardInput = { shard: ShardRange; model: ModelName } & (
  | { kind: 'count'; items: Term[] }
  | { kind: 'search'; items: ShardQuery[] }
);

/** Of the contents alone, since each machine may keep the files anywhere. */
export function hashOfFiles(files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(createHash('sha256').update(readFileSync(file)).digest());
  return hash.digest('hex');
}
