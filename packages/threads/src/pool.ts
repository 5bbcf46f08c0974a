import type { ResourceLimits } from 'node:worker_threads';
import { JobError } from '@qrawl/errors';

export interface PoolOptions {
  /** The module whose exports do the tasks. */
  worker: URL;
  workerData?: unknown;
  threads: number;
  /** How many start at once; the rest start as work piles up. Default: all. */
  leastThreads?: number;
  /** Tasks handed to a thread ahead of time, so that it does not idle while the main thread is busy. */
  tasksPerThread: number;
  /** Whether an idle thread may block, which wakes it sooner. Its timers and I/O then stand still too. */
  mayBlock?: boolean;
  resourceLimits?: ResourceLimits;
}

export interface ThreadPool<Task = unknown, Result = unknown> {
  /** `name` is the module's export. Once a thread has died, every task fails. */
  run(task: Task, name?: string): Promise<Result>;
  /** Waits for the tasks under way, and ends the threads. */
  close(): Promise<void>;
}

/**
 * Node 20 aborts if a thread is ended while piscina requires an ES module in it. So the module is named with each
 * task, not preloaded, and closing waits for the tasks.
 */
export async function startPool<Task, Result>(options: PoolOptions): Promise<ThreadPool<Task, Result>> {
  const { worker, workerData, threads, leastThreads = threads, tasksPerThread, mayBlock, resourceLimits } = options;
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<Task, Result>({
    workerData,
    resourceLimits,
    minThreads: leastThreads,
    maxThreads: threads,
    idleTimeout: Number.POSITIVE_INFINITY,
    concurrentTasksPerWorker: tasksPerThread,
    atomics: mayBlock ? 'sync' : 'disabled',
    recordTiming: false,
    // Flags for the caller's own script, such as --input-type, would stop a thread from starting.
    execArgv: [],
  });
  const running = new Map<Promise<Result>, (error: Error) => void>();
  let hasLostThread = false;
  let death: JobError | undefined;

  /** Piscina fails only the dead thread's own tasks, and may leave those in its queue waiting for ever. */
  function failAll(cause?: Error): void {
    death ??= new JobError(`A worker thread died${cause ? ` (${cause.message})` : ''}.`, { cause });
    for (const reject of running.values()) reject(death);
  }
  piscina.on('error', failAll).on('workerDestroy', () => {
    hasLostThread = true;
    // The cause, if there is one, comes first, with a task's failure.
    setImmediate(failAll);
  });

  return {
    run(task, name) {
      if (death) return Promise.reject(death);
      let fail!: (error: Error) => void;
      const result = new Promise<Result>((resolve, reject) => {
        fail = reject;
        piscina
          .run(task, { filename: worker.href, name })
          .then(resolve, (error) => (hasLostThread ? failAll(error) : reject(error)));
      });
      const forget = () => running.delete(result);
      running.set(result, fail);
      result.then(forget, forget);
      return result;
    },
    async close() {
      await Promise.allSettled(running.keys());
      await piscina.destroy();
    },
  };
}
