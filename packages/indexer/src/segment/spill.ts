// A segment's terms and postings wait in two plain files in its folder, until the build merges them with those of its
// other segments (postings/merge.ts). Terms are spread over buckets by their hash, so that the merge can take one
// bucket of all segments at a time, and no term has to be sorted.
//
//   spill.json  the `SpillContents`
//   spill.bin   the buckets. In each, all numbers are varints and a string is its length and UTF-8:
//                 how many terms there are
//                 for each term: the term, its number in the segment, df, cf, and each field's postings as a string
//                 for each word that has one of these terms: the word, and the term's number
import { closeSync, openSync, readFileSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Field } from '../document.js';
import { ByteWriter, hashOf, type Strings } from './bytes.js';
import type { EncodedPostings } from './postings.js';
import type { Room } from './string-table.js';

/** A bucket of a million documents' postings then takes about 1 MB. */
const BUCKET_BITS = 6;
export const BUCKETS: number = 1 << BUCKET_BITS;

export interface SpillContents {
  fields: Field[];
  /** How many there are, term 0 included, and their size. */
  terms: Room;
  words: Room;
  buckets: { start: number; length: number; crc: number }[];
}

/** A segment's inverted text. Term 0 stands for stop words, and is left out. */
export interface Inverted {
  terms: Strings;
  words: Strings;
  termOfWord: Uint32Array;
  fields: { name: Field; postings: EncodedPostings }[];
  /** Each term's documents and occurrences, over title and text. */
  df: Uint32Array;
  cf: Uint32Array;
}

function writeString(writer: ByteWriter, bytes: Uint8Array, start: number, end: number): void {
  writer.varint(end - start);
  writer.append(bytes, start, end);
}

// Terms and words are read in order, since their arrays are too large for the processor's cache.

function writeTerms(writers: ByteWriter[], buckets: Uint8Array, { terms, fields, df, cf }: Inverted): void {
  const counts = new Uint32Array(BUCKETS);
  for (let term = 1; term < buckets.length; term++) counts[buckets[term]]++;
  for (const [bucket, writer] of writers.entries()) writer.varint(counts[bucket]);
  for (let term = 1; term < buckets.length; term++) {
    const writer = writers[buckets[term]];
    writeString(writer, terms.bytes, terms.offsets[term], terms.offsets[term + 1] - 1);
    writer.varint(term);
    writer.varint(df[term]);
    writer.varint(cf[term]);
    for (const { postings } of fields)
      writeString(writer, postings.bytes, postings.offsets[term], postings.offsets[term + 1]);
  }
}

function writeWords(writers: ByteWriter[], buckets: Uint8Array, { words, termOfWord }: Inverted): void {
  for (let word = 0; word < termOfWord.length; word++) {
    const term = termOfWord[word];
    if (term === 0) continue;
    writeString(writers[buckets[term]], words.bytes, words.offsets[word], words.offsets[word + 1] - 1);
    writers[buckets[term]].varint(term);
  }
}

function bucketsOf({ bytes, offsets }: Strings): Uint8Array {
  const buckets = new Uint8Array(offsets.length - 1);
  for (let term = 1; term < buckets.length; term++)
    buckets[term] = hashOf(bytes, offsets[term], offsets[term + 1] - 1) >>> (32 - BUCKET_BITS);
  return buckets;
}

/** About each bucket's size, so that its buffer is seldom copied. */
function sizesOf(buckets: Uint8Array, { terms, words, fields }: Inverted): Float64Array {
  // A term or a word has a few bytes of numbers.
  const text = terms.bytes.length + words.bytes.length + 8 * (terms.offsets.length + words.offsets.length);
  const sizes = new Float64Array(BUCKETS).fill(Math.ceil(text / BUCKETS));
  for (const { postings } of fields)
    for (let term = 1; term < buckets.length; term++)
      sizes[buckets[term]] += postings.offsets[term + 1] - postings.offsets[term];
  return sizes;
}

const sizeOf = ({ bytes, offsets }: Strings): Room => ({ strings: offsets.length - 1, bytes: bytes.length });

export function writeSpill(folder: string, inverted: Inverted): void {
  const buckets = bucketsOf(inverted.terms);
  const writers = Array.from(sizesOf(buckets, inverted), (size) => new ByteWriter(size));
  writeTerms(writers, buckets, inverted);
  writeWords(writers, buckets, inverted);
  const contents: SpillContents = {
    fields: inverted.fields.map(({ name }) => name),
    terms: sizeOf(inverted.terms),
    words: sizeOf(inverted.words),
    buckets: [],
  };
  const file = openSync(join(folder, 'spill.bin'), 'w');
  try {
    let start = 0;
    for (const writer of writers) {
      writeFileSync(file, writer.bytes());
      contents.buckets.push({ start, length: writer.length, crc: crc32(writer.bytes()) });
      start += writer.length;
    }
  } finally {
    closeSync(file);
  }
  writeFileSync(join(folder, 'spill.json'), JSON.stringify(contents));
}

export function readSpillContents(folder: string): SpillContents {
  return JSON.parse(readFileSync(join(folder, 'spill.json'), 'utf8'));
}

/** Adds a bucket's bytes to `target`. */
export function readBucket(folder: string, bucket: SpillContents['buckets'][number], target: ByteWriter): void {
  target.reserve(bucket.length);
  const bytes = target.buffer.subarray(target.length, target.length + bucket.length);
  const file = openSync(join(folder, 'spill.bin'), 'r');
  try {
    target.length += readSync(file, bytes, 0, bucket.length, bucket.start);
  } finally {
    closeSync(file);
  }
  if (crc32(bytes) !== bucket.crc) throw new Error(`the postings in ${folder} changed on disk`);
}

export function removeSpill(folder: string): void {
  for (const name of ['spill.bin', 'spill.json']) rmSync(join(folder, name));
}
