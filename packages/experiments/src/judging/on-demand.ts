// Every command imports this package, so these load only when they are called.
import type { Grade } from './grades.js';
import type { Merged, MergeOptions } from './merge.js';
import type { PooledDocument, PoolOptions, TopicPool } from './pool.js';

export type { Grade, Merged, MergeOptions, PooledDocument, PoolOptions, TopicPool };

/** For each topic, the top documents of all these rankers in a blind order, and whether each still needs a grade. */
export async function pool(specs: readonly string[], options: PoolOptions): Promise<TopicPool[]> {
  return (await import('./pool.js')).pool(specs, options);
}

/** Joins several people's qrels files, and measures how each two agree. */
export async function mergeQrelsFiles(files: readonly string[], options?: MergeOptions): Promise<Merged> {
  return (await import('./merge.js')).mergeQrelsFiles(files, options);
}

/** The functions that read and write a collection folder's topics and grades. */
export function loadJudging(): Promise<typeof import('./index.js')> {
  return import('./index.js');
}
