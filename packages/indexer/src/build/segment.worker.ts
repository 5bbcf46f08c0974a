import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import { diskFailure } from '@qrawl/errors';
import { analyzerFor } from '../analysis/analyzer.js';
import { mergePostings } from '../postings/merge.js';
import { MOST_DOCUMENTS } from '../segment/postings-writer.js';
import { SegmentWriter } from '../segment/writer.js';
import type { SegmentEntry } from '../store/manifest.js';
import { newName } from '../store/writing.js';
import type { Batch, Merge, OwnSettings } from './segment-threads.js';

/** Bounds a thread's memory when the vocabulary, and not the text, is what grows. The figure is a judgment. */
const MAX_WORDS = 1_000_000;
/** This leaves room for one more batch, even of the shortest documents. */
const MAX_DOCUMENTS = 0.9 * MOST_DOCUMENTS;

const { folder, analysis, segmentBytes, firstShare }: OwnSettings = workerData;
const analyzer = analyzerFor(analysis);
let share = firstShare;
let open: { name: string; writer: SegmentWriter } | undefined;

async function closeSegment(): Promise<SegmentEntry | undefined> {
  if (!open) return undefined;
  const { name, writer } = open;
  open = undefined;
  share = 1;
  await writer.close();
  return { name, documents: writer.documents, bytes: writer.bytes };
}

/** Takes a batch, or null at the end of the input. Gives the segment that this completed, if any. */
async function take(batch: Batch | null): Promise<SegmentEntry | undefined> {
  if (!batch) return closeSegment();
  if (!open) {
    const name = newName('segment');
    open = { name, writer: new SegmentWriter(join(folder, name), await analyzer) };
  }
  const { writer } = open;
  await writer.add(Buffer.from(batch.records, 0, batch.length), batch.sequence);
  const fullness = Math.max(writer.bytes / segmentBytes, writer.words / MAX_WORDS, writer.documents / MAX_DOCUMENTS);
  return fullness >= share ? closeSegment() : undefined;
}

async function merge({ store, segments }: Merge): Promise<undefined> {
  await mergePostings(folder, store, segments);
  return undefined;
}

let previous: Promise<SegmentEntry | undefined> = Promise.resolve(undefined);

/** The pool hands over several batches at once, and they take turns. After a failure, all the rest fail too. */
export default async function takeInTurn(work: Batch | Merge | null): Promise<SegmentEntry | undefined> {
  previous = previous.then(() => (work && 'store' in work ? merge(work) : take(work)));
  try {
    return await previous;
  } catch (thrown) {
    // An error loses its code on the way to another thread, so it is put into words here.
    const error = thrown as Error;
    throw new Error(diskFailure(error) ?? ((error.cause as Error | undefined) ?? error).message, { cause: error });
  }
}
