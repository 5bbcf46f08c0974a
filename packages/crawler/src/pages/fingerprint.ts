import { hash } from 'node:crypto';
import type { PageContent } from '../extract/content.js';
import { familyOf } from '../rules/traps.js';
import { originOf, percentDecoded } from '../urls/normalize.js';
import { calendarWords } from './calendar-words.js';
import { sketchOf } from './sketch.js';
import { HAS_DIGIT, hashWords, mix, SMALL_NUMBER } from './words.js';

/** What duplicates are found by. */
export interface Fingerprint {
  /** Pages that share this are copies. */
  exact: string;
  sketch: string;
  /** Of the title and fields, which near copies share. */
  label: string;
  canonical?: string;
}

/** What traps are found by. */
export interface Gist {
  family: string;
  /** The page's words and link texts, less dates, counters and what it repeats of its own URL. */
  words: string;
  exact: string;
}

/** Below this many words, as in "No description", the same text under another title is another page. */
const SELF_SUFFICIENT_WORDS = 100;
/** More distinct long numbers than this are data, not a date and a page number. */
const INCIDENTAL_NUMBERS = 8;
/** Room for the days of a whole year's calendar, each as text and as a link. */
const INCIDENTAL_SMALL_NUMBERS = 1100;

const digest = (data: string | Uint8Array) => hash('sha1', data, 'base64url').slice(0, 16);

function gistWords(url: string, parts: Int32Array[], dateWords: Set<number>): string {
  const inUrl = new Set(hashWords(percentDecoded(url.slice(originOf(url).length))));
  const numbers = new Set<number>();
  let smallNumbers = 0;
  for (const part of parts) {
    for (const word of part) {
      if (word & SMALL_NUMBER) smallNumbers++;
      else if (word & HAS_DIGIT && numbers.size <= INCIDENTAL_NUMBERS) numbers.add(word);
    }
  }
  const keepsNumbers = numbers.size > INCIDENTAL_NUMBERS || smallNumbers > INCIDENTAL_SMALL_NUMBERS;
  let sum = 0;
  for (const part of parts) {
    for (const word of part) {
      if (word & HAS_DIGIT && !keepsNumbers) continue;
      if (!inUrl.has(word) && !dateWords.has(word)) sum = mix(sum + word);
    }
  }
  return (sum >>> 0).toString(36);
}

export function fingerprintPage(
  url: string,
  content: PageContent,
  bytes: Uint8Array,
): { fingerprint: Fingerprint; gist?: Gist } {
  const words = hashWords(content.text);
  const fields = JSON.stringify(content.fields);
  const label = digest(`${content.title}\0${fields}`);
  const prefix = words.length < SELF_SUFFICIENT_WORDS ? label : fields;
  // Pages with no text, such as framesets and pictures, are copies only byte for byte.
  const exact = digest(content.text === '' ? bytes : prefix + content.text);
  const fingerprint = { exact, sketch: sketchOf(words), label, canonical: content.canonical };
  const family = familyOf(url);
  if (family === undefined) return { fingerprint };
  const around = hashWords(`${content.title} ${content.links.map((link) => link.text).join(' ')}`);
  const gist = gistWords(url, [words, around], calendarWords(content.language));
  return { fingerprint, gist: { family, words: gist, exact: gist + exact } };
}
