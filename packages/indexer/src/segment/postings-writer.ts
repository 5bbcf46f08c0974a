// Postings arrive a batch at a time, and leave term by term. Keeping each term's state as they arrive would cost a cache
// miss a posting. So they are only logged, by groups of consecutive terms, and a group's states later fit in the cache.
// A posting in a log is one number, followed by its frequency unless that is 1:
//
//   20 bits  the document
//   11 bits  the term's place in its group
//    1 bit   whether a frequency follows
import { varintLength, withRoom, writeVarint } from './bytes.js';
import type { EncodedPostings } from './postings.js';

const GROUP_BITS = 11;
const GROUP = 1 << GROUP_BITS;
const DOC_SHIFT = GROUP_BITS + 1;
/** A segment has no more documents than this. */
export const MOST_DOCUMENTS: number = 2 ** (32 - DOC_SHIFT);

/** In numbers. A log grows by blocks, so that it is never copied. */
const BLOCK = 1 << 12;

class Log {
  private readonly full: Int32Array[] = [];
  private block = new Int32Array(BLOCK);
  private length = 0;

  add(place: number, doc: number, frequency: number): void {
    if (this.length + 2 > BLOCK) {
      this.full.push(this.block.subarray(0, this.length));
      this.block = new Int32Array(BLOCK);
      this.length = 0;
    }
    const hasFrequency = +(frequency !== 1);
    this.block[this.length] = (doc << DOC_SHIFT) | (place << 1) | hasFrequency;
    this.block[this.length + 1] = frequency;
    this.length += 1 + hasFrequency;
  }

  blocks(): Int32Array[] {
    return [...this.full, this.block.subarray(0, this.length)];
  }
}

/** For each term of a group. */
interface Counts {
  bytes: Uint32Array;
  df: Uint32Array;
  cf: Uint32Array;
}

function count(block: Int32Array, lastDocs: Int32Array, { bytes, df, cf }: Counts): void {
  for (let at = 0; at < block.length; at++) {
    const place = (block[at] >> 1) & (GROUP - 1);
    const doc = block[at] >>> DOC_SHIFT;
    const hasFrequency = block[at] & 1;
    at += hasFrequency;
    bytes[place] += varintLength(2 * (doc - lastDocs[place])) + (varintLength(block[at]) & -hasFrequency);
    df[place]++;
    cf[place] += ((block[at] - 1) & -hasFrequency) + 1;
    lastDocs[place] = doc;
  }
}

function encode(block: Int32Array, lastDocs: Int32Array, ends: Uint32Array, bytes: Uint8Array): void {
  for (let at = 0; at < block.length; at++) {
    const place = (block[at] >> 1) & (GROUP - 1);
    const doc = block[at] >>> DOC_SHIFT;
    const hasFrequency = block[at] & 1;
    const end = writeVarint(bytes, ends[place], 2 * (doc - lastDocs[place]) + 1 - hasFrequency);
    ends[place] = hasFrequency ? writeVarint(bytes, end, block[++at]) : end;
    lastDocs[place] = doc;
  }
}

/** Collects one field's postings, and gives them back encoded (postings.ts) and grouped by term. */
export class PostingsWriter {
  private readonly logs: Log[] = [];
  /** How many postings each document has, which is its count of distinct terms. */
  distinct: Uint32Array = new Uint32Array(0);

  get isEmpty(): boolean {
    return this.logs.length === 0;
  }

  /** Makes room for a segment of this many documents. */
  reserve(documents: number): void {
    if (documents > MOST_DOCUMENTS) throw new RangeError(`A segment cannot hold ${documents} documents.`);
    this.distinct = withRoom(this.distinct, documents);
  }

  /** A term's documents must come in ascending order. */
  add(term: number, doc: number, frequency: number): void {
    const { logs } = this;
    while (logs.length <= term >> GROUP_BITS) logs.push(new Log());
    logs[term >> GROUP_BITS].add(term & (GROUP - 1), doc, frequency);
    this.distinct[doc]++;
  }

  finish(terms: number): EncodedPostings {
    const groups = this.logs.splice(0).map((log) => log.blocks());
    const offsets = new Uint32Array(terms + 1);
    const df = new Uint32Array(terms);
    const cf = new Uint32Array(terms);
    for (const [group, blocks] of groups.entries()) {
      const first = group * GROUP;
      const counts = { bytes: offsets.subarray(first + 1), df: df.subarray(first), cf: cf.subarray(first) };
      const lastDocs = new Int32Array(GROUP);
      for (const block of blocks) count(block, lastDocs, counts);
    }
    for (let term = 0; term < terms; term++) offsets[term + 1] += offsets[term];
    const bytes = new Uint8Array(offsets[terms]);
    for (const [group, blocks] of groups.entries()) {
      const ends = offsets.slice(group * GROUP, (group + 1) * GROUP);
      const lastDocs = new Int32Array(GROUP);
      for (const block of blocks) encode(block, lastDocs, ends, bytes);
    }
    return { bytes, offsets, df, cf };
  }
}
