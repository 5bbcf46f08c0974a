import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Topic } from '@qrawl/collections';
import type { IndexReader, Snapshot } from '@qrawl/indexer';
import type { RankerOptions } from '@qrawl/ranking';
import { startPool, type ThreadPool } from '@qrawl/threads';
import { checkHeldOut } from '../synthetic/held-out.js';
import { openRanker } from './open-ranker.js';
import { type RunPart, type RunSettings, runPart } from './rank-topics.js';

export interface RunOptions extends RunSettings, RankerOptions {
  /** The most threads, this one included. Default: the number of cores. */
  threads?: number;
}

export interface RunThreadData {
  snapshot: Snapshot;
  spec: string;
  baseDir?: string;
  settings: RunSettings;
}

const TOPICS_PER_PART = 32;
/** Parts that may wait for an earlier one, which bounds memory. */
const MOST_WAITING = 64;
/** A thread takes about this long to start and fill its caches, so a shorter run is better off alone. */
const THREAD_START_MS = 300;

function startHelpers(threads: number, workerData: RunThreadData): Promise<ThreadPool<Topic[], RunPart>> {
  // This thread ranks too, and hands out work only between its own parts.
  return startPool({ worker: new URL('./run.worker.js', import.meta.url), workerData, threads, tasksPerThread: 3 });
}

/** Ranks topics and gives their TREC run in order. The bytes are the same for any number of threads. */
export async function* streamRun(
  index: IndexReader,
  spec: string,
  topics: Topic[],
  options: RunOptions = {},
): AsyncGenerator<RunPart> {
  const { k, excludeSelf, relativeIds, tag, baseDir, steps } = options;
  const settings = { k, excludeSelf, relativeIds, tag };
  checkHeldOut(index, topics);
  const ranker = await openRanker(index, spec, options);
  // Functions cannot pass to another thread.
  const helpers = steps ? 0 : (options.threads ?? availableParallelism()) - 1;
  const started = performance.now();
  const waiting: { part: Promise<RunPart>; isDone: boolean }[] = [];
  let pool: ThreadPool<Topic[], RunPart> | undefined;
  let lent = 0;
  let next = 0;

  function take(): Topic[] {
    next += TOPICS_PER_PART;
    return topics.slice(next - TOPICS_PER_PART, next);
  }

  function lend(to: ThreadPool<Topic[], RunPart>): void {
    const entry = { part: to.run(take()), isDone: false };
    const settle = (): void => {
      entry.isDone = true;
      lent--;
    };
    lent++;
    entry.part.then(settle, settle);
    waiting.push(entry);
  }

  try {
    while (next < topics.length) {
      const remainingMs = ((performance.now() - started) * (topics.length - next)) / next;
      if (!pool && helpers > 0 && next >= 4 * TOPICS_PER_PART && remainingMs > 3 * THREAD_START_MS) {
        pool = await startHelpers(helpers, { snapshot: index.snapshot, spec, baseDir, settings });
      }
      while (pool && lent < 3 * helpers && next + TOPICS_PER_PART < topics.length) lend(pool);
      waiting.push({ part: Promise.resolve(await runPart(ranker, take(), settings)), isDone: true });
      await nextTurn();
      while (waiting[0]?.isDone || waiting.length > MOST_WAITING) yield await waiting.shift()!.part;
    }
    for (const { part } of waiting) yield await part;
  } finally {
    await pool?.close();
  }
}
