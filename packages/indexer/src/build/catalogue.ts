import { createHash } from 'node:crypto';
import { setImmediate as pause } from 'node:timers/promises';
import type { Analysis } from '../analysis/settings.js';
import { documentIdOf, passageId } from '../passages.js';
import type { SegmentReader } from '../segment/reader.js';
import { ITEMS_PER_PAUSE, mergeSort } from './merge-sort.js';

/** What can be known only with all the segments in hand. */
export interface Catalogue {
  /** For each document of each segment, its place in id order, or -1 if a later one has its id. */
  ranks: Int32Array;
  documents: number;
  fingerprint: string;
  /** How many documents from before this build were replaced. */
  replaced: number;
  /** Ids that this build's input held more than once. */
  repeatedIds: string[];
}

interface Ids {
  bytes: Buffer;
  offsets: Uint32Array;
}

/** A column of all the segments, with `shifts[i]` added to the numbers of segment i. */
function readColumn(segments: SegmentReader[], name: string, shifts: number[] = []): Uint32Array {
  const all = new Uint32Array(segments.reduce((sum, { documents }) => sum + documents, 0));
  let start = 0;
  for (const [i, { pages, documents }] of segments.entries()) {
    const own = pages.stream(name).copyTo(all.subarray(start));
    if (shifts[i]) for (let doc = 0; doc < documents; doc++) own[doc] += shifts[i];
    start += documents;
  }
  return all;
}

function readIds(segments: SegmentReader[]): Ids {
  const bytes = Buffer.alloc(segments.reduce((sum, { pages }) => sum + pages.stream('ids').length, 0));
  const offsets = new Uint32Array(segments.reduce((sum, { documents }) => sum + documents, 1));
  let first = 0;
  for (const { pages, documents } of segments) {
    const start = offsets[first];
    pages.stream('ids').copyTo(bytes.subarray(start));
    const own = pages.stream('ids.offsets').copyTo(offsets.subarray(first));
    for (let doc = 0; doc <= documents; doc++) own[doc] += start;
    first += documents;
  }
  return { bytes, offsets };
}

/** What the catalogue is made from, for the documents of all segments in turn. */
export interface Columns {
  ids: Ids;
  sequence: Uint32Array;
  hashes: Uint32Array;
}

/** `starts` has, for each segment, what to add to its sequence numbers. It is 0 unless the segment was built as a part. */
export function readColumns(segments: SegmentReader[], starts: number[]): Columns {
  return {
    ids: readIds(segments),
    sequence: readColumn(segments, 'sequence', starts),
    hashes: readColumn(segments, 'hashes'),
  };
}

/** Compares in place: a string or a view for each of millions of ids would cost more than the sort. */
function compareIds({ bytes, offsets }: Ids, a: number, b: number): number {
  let i = offsets[a];
  let j = offsets[b];
  const endA = offsets[a + 1];
  const endB = offsets[b + 1];
  for (; i < endA && j < endB; i++, j++) if (bytes[i] !== bytes[j]) return bytes[i] - bytes[j];
  return endA - i - (endB - j);
}

/** Where the documents of the segments came from. */
export interface Origins {
  /** The published ranks of the leading segments, which an append has kept. */
  keptRanks: Int32Array;
  /** The sequence number at which this build's own input starts. */
  firstNew: number;
  arePassages: boolean;
}

const idOf = ({ bytes, offsets }: Ids, doc: number): string => bytes.toString('utf8', offsets[doc], offsets[doc + 1]);

/**
 * A document that comes again may have fewer passages than before, and the rest must go too. They are those from
 * before its new first passage. The test that this gives must be put to the latest holder of each id, in id order.
 */
function leftoverTest(ids: Ids, sequence: Uint32Array, firstNew: number): (doc: number) => boolean {
  const starts = new Map<string, number>();
  return (doc) => {
    const id = idOf(ids, doc);
    const documentId = documentIdOf(id);
    if (id === passageId(documentId, 1) && sequence[doc] >= firstNew) starts.set(documentId, sequence[doc]);
    return sequence[doc] < (starts.get(documentId) ?? 0);
  };
}

/** Sorts all documents by id. That order breaks ties, finds an id, and shows which documents were replaced. */
export async function catalogue(columns: Columns, analysis: Analysis, origins: Origins): Promise<Catalogue> {
  const { ids, sequence, hashes } = columns;
  const { keptRanks, firstNew, arePassages } = origins;
  const all = new Uint32Array(sequence.length);
  let count = 0;
  for (let doc = 0; doc < sequence.length; doc++) {
    const wasReplacedBefore = doc < keptRanks.length && keptRanks[doc] < 0;
    if (!wasReplacedBefore) all[count++] = doc;
  }
  const order = all.subarray(0, count);
  // Of documents with one id, the latest comes first.
  await mergeSort(order, (a, b) => compareIds(ids, a, b) || sequence[b] - sequence[a]);

  const ranks = new Int32Array(sequence.length).fill(-1);
  const repeatedIds = new Set<string>();
  const isLeftOver = arePassages ? leftoverTest(ids, sequence, firstNew) : undefined;
  let documents = 0;
  let replaced = 0;
  function rank(place: number): void {
    const doc = order[place];
    const isLatest = place === 0 || compareIds(ids, doc, order[place - 1]) !== 0;
    if (isLatest && !isLeftOver?.(doc)) ranks[doc] = documents++;
    else if (sequence[doc] < firstNew) replaced++;
    else repeatedIds.add(arePassages ? documentIdOf(idOf(ids, doc)) : idOf(ids, doc));
  }
  for (let place = 0; place < order.length; place++) {
    rank(place);
    if (place % ITEMS_PER_PAUSE === 0) await pause();
  }
  // The order is of no more use, and lends its memory.
  const orderedHashes = order.subarray(0, documents);
  for (let doc = 0; doc < ranks.length; doc++) if (ranks[doc] >= 0) orderedHashes[ranks[doc]] = hashes[doc];
  const hash = createHash('sha256').update(JSON.stringify(analysis)).update(orderedHashes);
  return { ranks, documents, fingerprint: hash.digest('hex').slice(0, 16), replaced, repeatedIds: [...repeatedIds] };
}
