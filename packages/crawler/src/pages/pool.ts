import { availableParallelism } from 'node:os';
import { InputError } from '@qrawl/errors';
import type { Piscina } from 'piscina';
import type { extractAgain, PageTask, Processed, TextTask } from './process.js';

/** Tasks handed to a thread ahead of time, so that it does not idle while the main thread is busy. */
const TASKS_PER_THREAD = 8;

/** Owns the threads that decode, parse and extract. */
export class PagePool {
  readonly #threads: Piscina;

  private constructor(threads: Piscina) {
    this.#threads = threads;
  }

  /** `ready` threads start at once, and the rest as work piles up. */
  static async start(threads = availableParallelism(), ready = threads): Promise<PagePool> {
    if (!Number.isInteger(threads) || threads < 1) throw new InputError('The number of threads must be 1 or more.');
    const { Piscina } = await import('piscina');
    return new PagePool(
      new Piscina({
        filename: new URL('./page.worker.js', import.meta.url).href,
        name: 'processResponse',
        minThreads: Math.min(ready, threads),
        maxThreads: threads,
        idleTimeout: 30_000,
        concurrentTasksPerWorker: TASKS_PER_THREAD,
        recordTiming: false,
        execArgv: [],
      }),
    );
  }

  process(task: PageTask): Promise<Processed> {
    return this.#threads.run(task);
  }

  extractAgain(task: TextTask): Promise<ReturnType<typeof extractAgain>> {
    return this.#threads.run(task, { name: 'extractAgain' });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
