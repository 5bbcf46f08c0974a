import { JobError } from '@qrawl/errors';
import { cleanUpAtExit } from '@qrawl/files';
import { startPool, type ThreadPool } from '@qrawl/threads';
import type { Analysis } from '../analysis/settings.js';
import type { SegmentEntry } from '../store/manifest.js';

export interface ThreadSettings {
  folder: string;
  analysis: Analysis;
  segmentBytes: number;
}

export interface OwnSettings extends ThreadSettings {
  /** How full the thread's first segment gets. Threads that are out of step do not take their most memory at once. */
  firstShare: number;
}

/** Documents as stored records. `sequence` is the first one's place in the input. */
export interface Batch {
  records: ArrayBuffer;
  length: number;
  sequence: number;
}

/** The name of a postings store to write, and of the segments whose postings go in it. */
export interface Merge {
  store: string;
  segments: string[];
}

/** The text in a segment. Each learns its vocabulary anew, so larger is faster; this keeps two threads under 1 GB. */
export const SEGMENT_BYTES: number = 128 << 20;

/** Enough that a thread never waits for the reader, and few enough that the input streams. */
const BATCHES_AHEAD = 4;
/** Another thread starts once each of the others has this many batches to do. */
const BATCHES_BEHIND = 2;
/** A judgment of how long LevelDB may go on writing after its thread is told to end. */
const LAST_WRITES_MS = 200;

/** Under 2 GB of old generation, V8 lets a heap grow by half between collections, not fourfold. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 1200, maxYoungGenerationSizeMb: 24 };

/** Its task is a batch, null at the end of the input, or a merge. It gives the segment that the task completed, if any. */
type SegmentPool = ThreadPool<Batch | Merge | null, SegmentEntry | undefined>;

interface Thread {
  /** A thread has an open segment that only it can finish, so each is a pool of one. */
  pool: SegmentPool;
  tasks: Set<Promise<void>>;
}

/** Threads that each write segments of their own. Another starts only when the rest are behind. */
export class SegmentThreads {
  private readonly threads: Thread[] = [];
  private readonly segments: SegmentEntry[] = [];
  private failure: Error | undefined;
  private readonly cancelExitHook = cleanUpAtExit(() => this.terminate());

  constructor(
    private readonly maxThreads: number,
    private readonly settings: ThreadSettings,
  ) {}

  /** Resolves when a thread has taken the batch, and not when it is indexed. */
  async send(batch: Batch): Promise<void> {
    const areAllBehind = this.threads.every(({ tasks }) => tasks.size >= BATCHES_BEHIND);
    if (areAllBehind && this.threads.length < this.maxThreads) await this.startThread();
    while (this.leastBusy().tasks.size >= BATCHES_AHEAD) await Promise.race(this.tasks());
    if (this.failure) throw this.failure;
    this.run(this.leastBusy(), batch);
  }

  async finish(): Promise<SegmentEntry[]> {
    await Promise.all(
      this.threads.map(async (thread) => {
        await Promise.all(thread.tasks);
        if (!this.failure) await this.run(thread, null);
      }),
    );
    if (this.failure) throw this.failure;
    return this.segments;
  }

  /** Follows `finish`. It leaves one thread, ready to start a merge. */
  async keepOne(): Promise<void> {
    // A thread that has filled a segment holds hundreds of MB of garbage, which only ending it gives back.
    const kept = this.segments.every(({ bytes }) => bytes < SEGMENT_BYTES / 2) ? 1 : 0;
    await Promise.all(this.threads.splice(kept).map(({ pool }) => pool.close()));
    if (this.threads.length === 0) await this.startThread();
    await this.run(this.threads[0], null);
  }

  async merge(merge: Merge): Promise<void> {
    await this.run(this.threads[0], merge);
    if (this.failure) throw this.failure;
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map(({ pool }) => pool.close()));
    this.cancelExitHook();
  }

  /** As the process ends, stops the threads and lets their last writes land, so that sweeping up leaves nothing. */
  private terminate(): void {
    for (const { pool } of this.threads) void pool.terminate();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WRITES_MS);
  }

  private async startThread(): Promise<void> {
    const pool: SegmentPool = await startPool({
      worker: new URL('./segment.worker.js', import.meta.url),
      workerData: { ...this.settings, firstShare: this.threads.length % 2 === 0 ? 1 : 0.5 } satisfies OwnSettings,
      threads: 1,
      tasksPerThread: BATCHES_AHEAD,
      resourceLimits: RESOURCE_LIMITS,
    });
    this.threads.push({ pool, tasks: new Set() });
  }

  /** Never rejects: a failure is kept for the next `send` or `finish`. */
  private run({ pool, tasks }: Thread, work: Batch | Merge | null): Promise<void> {
    const task = pool
      .run(work, 'default', { transferList: work && 'records' in work ? [work.records] : [] })
      .then((segment) => {
        if (segment) this.segments.push(segment);
      })
      .catch((cause: Error) => {
        const reason = cause instanceof JobError ? 'an indexing thread died' : cause.message;
        const detail = cause instanceof JobError && cause.cause ? ` (${(cause.cause as Error).message})` : '';
        this.failure ??= new JobError(`Cannot write the index in ${this.settings.folder}: ${reason}${detail}.`, {
          cause,
        });
      })
      .finally(() => tasks.delete(task));
    tasks.add(task);
    return task;
  }

  private tasks(): Promise<void>[] {
    return this.threads.flatMap(({ tasks }) => [...tasks]);
  }

  private leastBusy(): Thread {
    return this.threads.reduce((best, thread) => (thread.tasks.size < best.tasks.size ? thread : best));
  }
}
