import { LRUCache } from 'lru-cache';
import type { Fingerprint } from '../pages/fingerprint.js';
import type { PageText } from '../pages/process.js';
import { hashWords } from '../pages/words.js';
import { addressOf, percentDecoded } from '../urls/normalize.js';
import { serialKey, type Tables } from './tables.js';

/** A fingerprint, with the page that it is of. */
export interface Print extends Fingerprint {
  url: string;
  serial: number;
}

/** The same few pages stand for all that are like them, so their words are held. */
const held = new LRUCache<string, Map<number, number>>({ maxSize: 200_000, sizeCalculation: ({ size }) => size + 1 });

function wordCounts(tables: Tables, { url, serial, exact }: Print): Map<number, number> {
  const known = held.get(exact + url);
  if (known) return known;
  const counts = new Map<number, number>();
  const { text } = tables.get<PageText>('texts', serialKey(serial))!;
  // A page that quotes its own address is not about it.
  for (const word of hashWords(text.replaceAll(percentDecoded(addressOf(url)), ' ')))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  held.set(exact + url, counts);
  return counts;
}

function ownSubjects({ subjects = [] }: Print, other: Print): number[] {
  return subjects.filter((subject) => !other.subjects?.includes(subject));
}

/** Whether each page says more often than the other a word that only its own URL has. */
export function areVariants(tables: Tables, one: Print, other: Print): boolean {
  const [ours, theirs] = [ownSubjects(one, other), ownSubjects(other, one)];
  if (ours.length === 0 || theirs.length === 0) return false;
  const [here, there] = [wordCounts(tables, one), wordCounts(tables, other)];
  const lead = (subject: number) => (here.get(subject) ?? 0) - (there.get(subject) ?? 0);
  return ours.some((subject) => lead(subject) > 0) && theirs.some((subject) => lead(subject) < 0);
}
