import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { createAnalyzer } from '../analysis/analyzer.js';
import { SegmentWriter } from '../segment/writer.js';
import type { SegmentEntry } from '../store/manifest.js';
import { newName } from '../store/writing.js';
import type { Batch, ThreadSettings } from './threads.js';

/** Bounds a thread's memory when the vocabulary, and not the text, is what grows. */
const MOST_WORDS = 600_000;

const { folder, analysis, segmentBytes }: ThreadSettings = workerData;
const analyzer = await createAnalyzer(analysis);
/** Later segments are smaller, since they share memory with what is not yet collected of the one before. */
const LATER_SHARE = 0.6;
let share = 1;
let open: { name: string; writer: SegmentWriter } | undefined;

async function closeSegment(): Promise<SegmentEntry | undefined> {
  if (!open) return undefined;
  const { name, writer } = open;
  open = undefined;
  share = LATER_SHARE;
  await writer.close();
  return { name, documents: writer.documents, bytes: writer.bytes };
}

/** Takes a batch, or null at the end of the input. Gives the segment that this completed, if any. */
async function take(batch: Batch | null): Promise<SegmentEntry | undefined> {
  if (!batch) return closeSegment();
  if (!open) {
    const name = newName('segment');
    open = { name, writer: new SegmentWriter(join(folder, name), analyzer) };
  }
  const { writer } = open;
  await writer.add(Buffer.from(batch.records, 0, batch.length), batch.sequence);
  return writer.bytes >= share * segmentBytes || writer.words >= share * MOST_WORDS ? closeSegment() : undefined;
}

// A failure is left unhandled, which ends the thread and reaches the builder as its error.
let turn = Promise.resolve();
parentPort!.on('message', (batch: Batch | null) => {
  turn = turn.then(async () => parentPort!.postMessage(await take(batch)));
});
