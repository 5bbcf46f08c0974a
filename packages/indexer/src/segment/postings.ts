// The postings of one term in one field: for each document in order, a varint of twice the gap from the previous
// document plus 1 if the frequency is 1; then, where it is not, a varint of the frequency.
import { ByteReader } from './bytes.js';

/** Documents in ascending order, and how often the term occurs in each. */
export interface Postings {
  docs: Uint32Array;
  frequencies: Uint32Array;
}

/** Term t's postings are `bytes` from `offsets[t]` to `offsets[t + 1]`. */
export interface EncodedPostings {
  bytes: Uint8Array;
  offsets: Uint32Array;
  /** Each term's documents and occurrences. */
  df: Uint32Array;
  cf: Uint32Array;
}

/** Decodes into `target` from position `place`, adding `firstDoc` to each document. Returns where it stopped. */
export function readPostings(
  bytes: Uint8Array,
  start: number,
  end: number,
  firstDoc: number,
  target: Postings,
  place: number,
): number {
  const { docs, frequencies } = target;
  let doc = firstDoc;
  let next = place;
  const reader = new ByteReader(bytes, start);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const lastWord = end - 3;
  for (let at = start; at < end; next++) {
    // Nearly all postings have one or two bytes of gap and at most one of frequency. Which of those is close to
    // random, so they are told apart by arithmetic, and not by branches that would be mispredicted.
    const word = at < lastWord ? view.getInt32(at, true) : 0x8080;
    const isWide = (word >> 7) & 1;
    const hasFrequency = ~word & 1;
    const frequency = (((word >> (8 << isWide)) & 255) - 1) & -hasFrequency;
    if ((word & 0x8080) !== 0x8080 && frequency < 127) {
      doc += ((word & 127) | ((word >> 1) & 0x3f80 & -isWide)) >> 1;
      frequencies[next] = frequency + 1;
      at += 1 + isWide + hasFrequency;
    } else {
      reader.at = at;
      const code = reader.varint();
      doc += code >>> 1;
      frequencies[next] = code & 1 ? 1 : reader.varint();
      at = reader.at;
    }
    docs[next] = doc;
  }
  return next;
}

/** Each term's documents and occurrences, over two fields read as one. */
export function countTogether(
  a: EncodedPostings,
  b: EncodedPostings,
  documents: number,
): Pick<EncodedPostings, 'df' | 'cf'> {
  const postings = emptyPostings(2 * documents);
  const lastTermIn = new Int32Array(documents).fill(-1);
  const df = a.df.map((inA, term) => {
    if (inA === 0 || b.df[term] === 0) return inA + b.df[term];
    readPostings(a.bytes, a.offsets[term], a.offsets[term + 1], 0, postings, 0);
    const length = readPostings(b.bytes, b.offsets[term], b.offsets[term + 1], 0, postings, inA);
    let count = 0;
    for (let i = 0; i < length; i++) {
      count += +(lastTermIn[postings.docs[i]] !== term);
      lastTermIn[postings.docs[i]] = term;
    }
    return count;
  });
  return { df, cf: a.cf.map((inA, term) => inA + b.cf[term]) };
}

/** Room for `length` postings, in one allocation. */
export function emptyPostings(length: number): Postings {
  const numbers = new Uint32Array(length * 2);
  return { docs: numbers.subarray(0, length), frequencies: numbers.subarray(length) };
}

export function firstPostings({ docs, frequencies }: Postings, length: number): Postings {
  return { docs: docs.subarray(0, length), frequencies: frequencies.subarray(0, length) };
}

/** The postings of two fields read as one. */
export function unitePostings(a: Postings, b: Postings): Postings {
  if (a.docs.length === 0) return b;
  if (b.docs.length === 0) return a;
  const united = emptyPostings(a.docs.length + b.docs.length);
  let length = 0;
  for (let i = 0, j = 0; i < a.docs.length || j < b.docs.length; length++) {
    const doc = j === b.docs.length || (i < a.docs.length && a.docs[i] < b.docs[j]) ? a.docs[i] : b.docs[j];
    united.docs[length] = doc;
    if (i < a.docs.length && a.docs[i] === doc) united.frequencies[length] += a.frequencies[i++];
    if (j < b.docs.length && b.docs[j] === doc) united.frequencies[length] += b.frequencies[j++];
  }
  return firstPostings(united, length);
}
