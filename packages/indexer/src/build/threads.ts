import { Worker } from 'node:worker_threads';
import { diskFailure, JobError } from '@qrawl/errors';
import { cleanUpAtExit } from '@qrawl/files';
import type { Analysis } from '../analysis/settings.js';
import type { SegmentEntry } from '../store/manifest.js';

export interface ThreadSettings {
  folder: string;
  analysis: Analysis;
  segmentBytes: number;
}

/** Documents as stored records. `sequence` is the first one's place in the input. */
export interface Batch {
  records: ArrayBuffer;
  length: number;
  sequence: number;
}

export const SEGMENT_BYTES: number = 100 << 20;

/** Enough that a thread never waits for the reader, and few enough that the input streams. */
const BATCHES_AHEAD = 4;
const LAST_WRITES_MS = 200;

/** Under 2 GB of old generation, V8 lets a heap grow by half between collections, not fourfold. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 1200, maxYoungGenerationSizeMb: 24 };

/** Threads that each write segments of their own. Another starts only when the rest are behind. */
export class SegmentThreads {
  private readonly threads: { worker: Worker; waiting: number }[] = [];
  private readonly segments: SegmentEntry[] = [];
  private failure: Error | undefined;
  private wake = (): void => {};
  private readonly callOffHalt = cleanUpAtExit(() => this.halt());

  constructor(
    private readonly most: number,
    private readonly settings: ThreadSettings,
  ) {
    this.start();
  }

  async send(batch: Batch): Promise<void> {
    if (this.threads.length < this.most && this.idlest().waiting >= 2) this.start();
    await this.until(() => this.idlest().waiting < BATCHES_AHEAD);
    const thread = this.idlest();
    thread.waiting++;
    thread.worker.postMessage(batch, [batch.records]);
  }

  async finish(): Promise<SegmentEntry[]> {
    for (const thread of this.threads) {
      thread.waiting++;
      thread.worker.postMessage(null);
    }
    await this.until(() => this.threads.every(({ waiting }) => waiting === 0));
    return this.segments;
  }

  /** As the process ends, stops the threads and lets their last writes land, so that sweeping up leaves nothing. */
  private halt(): void {
    for (const { worker } of this.threads) void worker.terminate();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WRITES_MS);
  }

  async close(): Promise<void> {
    this.callOffHalt();
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private idlest(): { worker: Worker; waiting: number } {
    return this.threads.reduce((best, thread) => (thread.waiting < best.waiting ? thread : best));
  }

  private async until(isReady: () => boolean): Promise<void> {
    while (!this.failure && !isReady()) await new Promise<void>((resolve) => (this.wake = resolve));
    if (this.failure) throw this.failure;
  }

  private start(): void {
    const worker = new Worker(new URL('./segment.worker.js', import.meta.url), {
      workerData: this.settings,
      resourceLimits: RESOURCE_LIMITS,
      // Flags for the caller's own script, such as --input-type, would stop the thread from starting.
      execArgv: [],
    });
    const thread = { worker, waiting: 0 };
    this.threads.push(thread);
    const fail = (reason: string, cause?: Error): void => {
      this.failure ??= new JobError(`Cannot write the index in ${this.settings.folder}: ${reason}.`, { cause });
      this.wake();
    };
    worker.on('error', (error) =>
      fail(diskFailure(error) ?? ((error.cause as Error | undefined) ?? error).message, error),
    );
    worker.on('exit', () => fail('an indexing thread died'));
    worker.on('message', (segment: SegmentEntry | undefined) => {
      if (segment) this.segments.push(segment);
      thread.waiting--;
      this.wake();
    });
  }
}
