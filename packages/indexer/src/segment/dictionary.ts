// A segment's terms, numbered from 1 in order of first use; term 0 is the empty string and is never looked up.
//
//   terms          each term's UTF-8 and a line feed
//   terms.offsets  where each starts
//   terms.slots    a hash table with linear probing: term numbers, with 0 for an empty slot
import type { PageReader, PageWriter } from './pages.js';

const LINE_FEED = 10;

/** The first slot to try in a table of `mask + 1`: FNV-1a, with its poorly mixed low bits stirred by the high ones. */
function firstSlot(bytes: Uint8Array, start: number, end: number, mask: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return (hash ^ (hash >>> 15)) & mask;
}

export async function writeDictionary(pages: PageWriter, terms: string[]): Promise<void> {
  const bytes = Buffer.from(`${terms.join('\n')}\n`);
  const offsets = new Uint32Array(terms.length + 1);
  for (let at = 0, term = 0; at < bytes.length; at++) if (bytes[at] === LINE_FEED) offsets[++term] = at + 1;

  const slots = new Uint32Array(2 ** Math.ceil(Math.log2(terms.length * 1.5)));
  const mask = slots.length - 1;
  for (let term = 1; term < terms.length; term++) {
    let slot = firstSlot(bytes, offsets[term], offsets[term + 1] - 1, mask);
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = term;
  }
  await pages.append('terms', bytes);
  await pages.append('terms.offsets', offsets);
  await pages.append('terms.slots', slots);
}

/** The term's number in the segment, or 0. It reads only the pages that the probe touches. */
export function findTerm(pages: PageReader, term: Buffer): number {
  const slots = pages.stream('terms.slots');
  const offsets = pages.stream('terms.offsets');
  const mask = slots.length / 4 - 1;
  for (let slot = firstSlot(term, 0, term.length, mask); ; slot = (slot + 1) & mask) {
    const number = slots.numberAt(slot);
    if (number === 0) return 0;
    const start = offsets.numberAt(number);
    const end = offsets.numberAt(number + 1) - 1;
    if (end - start === term.length && term.equals(pages.stream('terms').read(start, end))) return number;
  }
}

export function readTerms(pages: PageReader): string[] {
  return pages.stream('terms').whole().toString().split('\n').slice(0, -1);
}
