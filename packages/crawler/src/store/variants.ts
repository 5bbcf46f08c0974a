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

/** A page that quotes its own address is not about it. */
function wordsOf(tables: Tables, { url, serial }: Print): Int32Array {
  const { text } = tables.get<PageText>('texts', serialKey(serial))!;
  return hashWords(text.replaceAll(percentDecoded(addressOf(url)), ' '));
}

function ownSubjects({ subjects = [] }: Print, other: Print): number[] {
  return subjects.filter((subject) => !other.subjects?.includes(subject));
}

/** Whether each page says more often than the other a word that only its own URL has. */
export function areVariants(tables: Tables, one: Print, other: Print): boolean {
  const [ours, theirs] = [ownSubjects(one, other), ownSubjects(other, one)];
  if (ours.length === 0 || theirs.length === 0) return false;
  const texts = [wordsOf(tables, one), wordsOf(tables, other)];
  function lead(subject: number): number {
    const [here, there] = texts.map((words) => words.filter((word) => word === subject).length);
    return here - there;
  }
  return ours.some((subject) => lead(subject) > 0) && theirs.some((subject) => lead(subject) < 0);
}
