import { availableParallelism } from 'node:os';
import { InputError } from '@qrawl/errors';
import type { Piscina } from 'piscina';
import type { extractAgain, PageTask, Processed, TextTask } from './process.js';

/** Tasks handed to a thread ahead of time, so that it does not idle while the main thread is busy. */
const TASKS_PER_THREAD = 16;

/** The main thread, which fetches and stores, keeps one core busy itself and can feed no more threads than this. */
const MOST_USEFUL_THREADS = 4;

function defaultThreads(): number {
  return Math.max(1, Math.min(availableParallelism() - 1, MOST_USEFUL_THREADS));
}

/**
 * Owns the threads that decode, parse and extract. Node 20 aborts if a thread is ended while piscina requires an ES
 * module in it. So the module is named with each task, not preloaded, and closing waits for the tasks.
 */
export class PagePool {
  readonly #threads: Piscina;
  readonly #filename = new URL('./page.worker.js', import.meta.url).href;
  readonly #running = new Set<Promise<unknown>>();

  private constructor(threads: Piscina) {
    this.#threads = threads;
    this.#run('load', undefined);
  }

  /** One thread starts at once, and the rest as work piles up. */
  static async start(threads = defaultThreads()): Promise<PagePool> {
    if (!Number.isInteger(threads) || threads < 1) throw new InputError('The number of threads must be 1 or more.');
    const { Piscina } = await import('piscina');
    return new PagePool(
      new Piscina({
        minThreads: 1,
        maxThreads: threads,
        idleTimeout: 30_000,
        concurrentTasksPerWorker: TASKS_PER_THREAD,
        recordTiming: false,
        execArgv: [],
        // V8 lets a heap hold less garbage when its limit is low.
        resourceLimits: { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 24 },
      }),
    );
  }

  #run<T>(name: string, task: unknown): Promise<T> {
    const result = this.#threads.run(task, { filename: this.#filename, name });
    const forget = () => this.#running.delete(result);
    this.#running.add(result);
    result.then(forget, forget);
    return result;
  }

  process(task: PageTask): Promise<Processed> {
    return this.#run('processResponse', task);
  }

  extractAgain(task: TextTask): Promise<ReturnType<typeof extractAgain>> {
    return this.#run('extractAgain', task);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    await this.#threads.destroy();
  }
}
