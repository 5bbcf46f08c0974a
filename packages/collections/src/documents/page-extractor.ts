import { availableParallelism } from 'node:os';
import { startExtractionThreads } from '@qrawl/extract';
import type { ThreadPool } from '@qrawl/threads';
import type { DocumentOptions } from './options.js';
import { type ExtractedPage, type PageTask, pageText } from './page-text.js';

/** Less HTML than this is extracted sooner than a thread can start and warm up. */
const LEAST_SHARED_BYTES = 8 * 1024 * 1024;
/** The thread that reads the files can feed no more. */
const MOST_THREADS = 6;
/** How many pages a reader may hand over before it waits for the first. Eight for each thread is a judgment. */
export const PAGES_AHEAD: number = 8 * MOST_THREADS;

/** Extracts pages in this thread, and in others once there prove to be many. */
export class PageExtractor {
  private bytes = 0;
  private pool?: Promise<ThreadPool<PageTask, ExtractedPage>>;

  constructor(private readonly options: DocumentOptions) {}

  /** `type` is the name of a content type. */
  async extract(type: string, bytes: Uint8Array, charset?: string): Promise<ExtractedPage> {
    const { text, content, remove, threads = availableParallelism() } = this.options;
    const task = { type, bytes, charset, text, content, remove };
    // Plain text is read sooner than it can be sent to a thread.
    if (type === 'text' || threads < 2) return pageText(task);
    this.bytes += bytes.length;
    if (this.bytes < LEAST_SHARED_BYTES) return pageText(task);
    const worker = new URL('./page-text.worker.js', import.meta.url);
    this.pool ??= startExtractionThreads(worker, Math.min(threads, MOST_THREADS));
    // A view would take its whole buffer to the other thread.
    return (await this.pool).run({ ...task, bytes: new Uint8Array(bytes) });
  }

  async close(): Promise<void> {
    await (await this.pool)?.close();
  }
}
