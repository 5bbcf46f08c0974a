import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { startPool, type ThreadPool } from './pool.js';

/** Less work than this is done sooner than a thread can start and warm up. */
const LEAST_SHARED_MS = 900;
/** This thread hands out jobs only between its own, so each helper holds some in reserve. */
const JOBS_PER_HELPER = 3;
/** Results that may wait for an earlier one, which bounds memory. */
const MOST_WAITING = 64;

export interface Sharing {
  /** A module whose default export does a job as `doHere` does. Without one, all is done in this thread. */
  worker?: URL;
  workerData?: unknown;
  /** The most threads, this one included. Default: the number of cores. */
  threads?: number;
  onProgress?(done: number, total: number): void;
}

type Work<Job, Result> = (job: Job) => Result | Promise<Result>;

/** Does the jobs in this thread, and in others too once they prove long enough. Results come in the jobs' order. */
export async function* shareOutLazily<Job, Result>(
  jobs: readonly Job[],
  doHere: Work<Job, Result>,
  { worker, workerData, threads = availableParallelism(), onProgress }: Sharing,
): AsyncGenerator<Result> {
  const waiting: { result: Promise<Result>; isDone: boolean }[] = [];
  let pool: ThreadPool<Job, Result> | undefined;
  let helpers = 0;
  let next = 0;
  let done = 0;

  function begin(work: Work<Job, Result>): Promise<Result> {
    const entry = { result: (async () => work(jobs[next++]))(), isDone: false };
    const settle = (): void => {
      entry.isDone = true;
      done++;
      onProgress?.(done, jobs.length);
    };
    entry.result.then(settle, settle);
    waiting.push(entry);
    return entry.result;
  }

  /** Near the end, the helpers get no more than their share of what is left. */
  const mayLend = (): boolean => next - done < helpers * Math.min(JOBS_PER_HELPER, jobs.length - next - 1);

  try {
    const started = performance.now();
    while (next < jobs.length) {
      while (mayLend()) begin((job) => pool!.run(job));
      const jobStarted = performance.now();
      await begin(doHere);
      const left = jobs.length - next;
      // The first of many jobs pays for warming up, and so says little of the rest.
      const isTypical = next > Math.min(1, jobs.length / 16);
      const jobMs = Math.min(performance.now() - jobStarted, (performance.now() - started) / next);
      if (!pool && worker && threads > 1 && left > 1 && isTypical && jobMs * left > LEAST_SHARED_MS) {
        helpers = Math.min(threads, left) - 1;
        pool = await startPool({ worker, workerData, threads: helpers, tasksPerThread: JOBS_PER_HELPER });
      }
      await nextTurn();
      while (waiting[0]?.isDone || waiting.length > MOST_WAITING) yield await waiting.shift()!.result;
    }
    for (const { result } of waiting) yield await result;
  } finally {
    await pool?.close();
  }
}

/** As `shareOutLazily`, with all the results at once. */
export async function shareOut<Job, Result>(
  jobs: readonly Job[],
  doHere: Work<Job, Result>,
  sharing: Sharing,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const result of shareOutLazily(jobs, doHere, sharing)) results.push(result);
  return results;
}

/** Cuts items into jobs of `size`. */
export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
