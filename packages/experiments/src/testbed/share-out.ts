import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { startPool, type ThreadPool } from '@qrawl/threads';

/** Less work than this is done sooner than a thread can start and warm up. */
const LEAST_SHARED_MS = 1500;

export interface Sharing {
  /** A module whose default export does a job as `doHere` does. Without one, all is done in this thread. */
  worker?: URL;
  workerData?: unknown;
  threads?: number;
  onProgress?(done: number, total: number): void;
}

/** Does the jobs in this thread, and in others too once they prove long enough. Results keep the jobs' order. */
export async function shareOut<Job, Result>(
  jobs: readonly Job[],
  doHere: (job: Job) => Result | Promise<Result>,
  { worker, workerData, threads = availableParallelism(), onProgress }: Sharing,
): Promise<Result[]> {
  const results = new Array<Result>(jobs.length);
  const helping: Promise<unknown>[] = [];
  let pool: ThreadPool<Job, Result> | undefined;
  const began = performance.now();
  let next = 0;
  let done = 0;

  async function takeOne(work: (job: Job) => Result | Promise<Result>): Promise<void> {
    const place = next++;
    results[place] = await work(jobs[place]);
    onProgress?.(++done, jobs.length);
  }

  async function startHelpers(worker: URL, count: number): Promise<void> {
    pool = await startPool({ worker, workerData, threads: count, tasksPerThread: 2 });
    // This thread hands out jobs only between its own, so each helper holds one in reserve.
    for (let lane = 0; lane < Math.min(2 * count, Math.floor((jobs.length * count) / (count + 1))); lane++) {
      const help = async (): Promise<void> => {
        while (next < jobs.length - 1) await takeOne((job) => pool!.run(job));
      };
      helping.push(help());
      helping.at(-1)!.catch(() => (next = jobs.length));
    }
  }

  try {
    while (next < jobs.length) {
      const started = performance.now();
      await takeOne(doHere);
      const left = jobs.length - next;
      // The first of many jobs pays for warming up, and so says little of the rest.
      const isTypical = next > jobs.length / 16 || performance.now() - began > LEAST_SHARED_MS / 3;
      if (
        !pool &&
        worker &&
        threads > 1 &&
        left > 1 &&
        isTypical &&
        (performance.now() - started) * left > LEAST_SHARED_MS
      )
        await startHelpers(worker, Math.min(threads, left) - 1);
      await nextTurn();
    }
    await Promise.all(helping);
    return results;
  } finally {
    next = jobs.length;
    await pool?.close();
  }
}
