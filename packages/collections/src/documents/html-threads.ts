import { availableParallelism } from 'node:os';
import { startPool, type ThreadPool } from '@qrawl/threads';
import { extractPage, type HtmlTask } from './html-page.js';
import type { DocumentOptions } from './options.js';
import type { Page } from './pages.js';

/** Less HTML than this is extracted sooner than a thread can start and warm up. */
const LEAST_SHARED_BYTES = 8 * 1024 * 1024;
/** The thread that reads the files can feed no more. */
const MOST_THREADS = 6;
const TASKS_PER_THREAD = 8;
export const PAGES_AHEAD: number = MOST_THREADS * TASKS_PER_THREAD;

/** Extracts pages in this thread, and in others once there prove to be many. */
export class HtmlThreads {
  private bytes = 0;
  private pool?: Promise<ThreadPool<HtmlTask, Page>>;

  constructor(private readonly options: DocumentOptions) {}

  async extract(bytes: Uint8Array, charset?: string): Promise<Page> {
    const { text, threads = availableParallelism() } = this.options;
    this.bytes += bytes.length;
    if (threads < 2 || this.bytes < LEAST_SHARED_BYTES) return extractPage({ bytes, charset, text });
    this.pool ??= startPool({
      worker: new URL('./html.worker.js', import.meta.url),
      threads: Math.min(threads, MOST_THREADS),
      leastThreads: 1,
      tasksPerThread: TASKS_PER_THREAD,
      mayBlock: true,
      // V8 lets a heap hold less garbage when its limit is low.
      resourceLimits: { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 24 },
    });
    // A view would take its whole buffer to the other thread.
    return (await this.pool).run({ bytes: new Uint8Array(bytes), charset, text });
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}
