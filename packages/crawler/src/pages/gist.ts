import type { PageContent } from '../extract/content.js';
import { familyOf } from '../rules/traps.js';
import { originOf, percentDecoded } from '../urls/normalize.js';
import { calendarWords } from './calendar-words.js';
import { HAS_DIGIT, hashWords, mix, SMALL_NUMBER } from './words.js';

/** What traps are found by. */
export interface Gist {
  family?: string;
  /** The page's words and link texts, less dates, counters and what it repeats of its own URL. */
  words: string;
  /** The same, line by line, for a page whose query may only filter and sort the lines of others. */
  lines?: string[];
  /** What else may set a short page apart: its figures, its pictures, and the words of its URL that it speaks of. */
  details: string[];
  exact: string;
}

/** More distinct long numbers than this are data, not a date and a page number. */
const INCIDENTAL_NUMBERS = 8;
/** Room for the days of a whole year's calendar, each as text and as a link. */
const INCIDENTAL_SMALL_NUMBERS = 1100;
/** In words. A longer page is not told from its like by a detail. */
const SHORT_PAGE = 300;
/** These two bound the look-ups for one page. */
const MOST_LINES = 400;
const MOST_PICTURES = 32;
/** One figure is as likely a counter. A calendar also numbers its weeks and days. */
const LEAST_FIGURES = { dated: 4, other: 2 };
const LAST_DAY = 31;
const PAGER_REACH = 20;

const COMBINED_QUERY = /\?.*([&,|]|%2C|%7C)/;
const DATED_URL = /(?<!\d)(19|20)\d\d([-/_.&]|[01]\d[0-3]\d(?!\d))/;
/** Dates, times and ranges, such as "21 to 40 of 100". */
const JOINED_NUMBERS = /(?<!\d)\d+(?:(?:[:/T]| ?[-–] ?| to | of )\d+|\.\d+\.\d+)+|\b(?:19|20)\d\d[01]\d[0-3]\d\b/g;

const nameOf = (hash: number) => (hash >>> 0).toString(36);
const hashOf = (words: Iterable<number>) => nameOf([...words].reduce((sum, word) => mix(sum + word), 0));

function hasData(parts: Int32Array[]): boolean {
  const numbers = new Set<number>();
  let smallNumbers = 0;
  for (const part of parts) {
    for (const word of part) {
      if (word & SMALL_NUMBER) smallNumbers++;
      else if (word & HAS_DIGIT && numbers.add(word).size > INCIDENTAL_NUMBERS) return true;
    }
  }
  return smallNumbers > INCIDENTAL_SMALL_NUMBERS;
}

/** The numbers of a text, but for dates, those near one in its URL, and those that count up, as days and pages do. */
function figuresOf(text: string, address: string): string[] {
  const inAddress = (address.match(/\d+/g) ?? []).map(Number);
  const numbers = (text.replace(JOINED_NUMBERS, ' ').match(/\b\d+\b/g) ?? []).map(Number);
  const isNear = (number: number, reach: number) => inAddress.some((other) => Math.abs(other - number) <= reach);
  const figures = numbers.filter((number, at) => {
    const countsUp = number === numbers[at - 1] + 1 || number === numbers[at + 1] - 1;
    return countsUp ? number > LAST_DAY && !isNear(number, PAGER_REACH) : !isNear(number, 1);
  });
  return [...new Set(figures)].map(String);
}

function detailsOf({ pictures }: PageContent, subjects: number[], figures: string[]): string[] {
  const phrases = [...new Set(pictures)].slice(0, MOST_PICTURES);
  if (figures.length > 0) phrases.push(figures.join(' '));
  return [...subjects.map(nameOf), ...phrases.map((phrase) => hashOf(hashWords(phrase)))];
}

/** `words` are those of the page's text, and `exact` is shared by its copies. */
export function gistOf(url: string, content: PageContent, words: Int32Array, exact: string): Gist {
  const family = familyOf(url);
  const isShort = words.length <= SHORT_PAGE;
  if (family === undefined && !isShort) return { words: exact, details: [], exact };
  const address = percentDecoded(url.slice(originOf(url).length));
  const inUrl = new Set(hashWords(address));
  const dateWords = calendarWords(content.language);
  const labels = [content.title, ...content.links.map((link) => link.text)];
  const parts = [words, hashWords(labels.join(' '))];
  const title = hashWords(content.title);
  const isDated = DATED_URL.test(address) || title.some((word) => dateWords.has(word));
  const figures = isShort ? figuresOf(`${content.title}\n${content.text}`, address) : [];
  // A calendar is full of numbers that are no data.
  const keepsNumbers = isShort && isDated ? figures.length > INCIDENTAL_NUMBERS : hasData(parts);

  function essence(...texts: Int32Array[]): string {
    let sum = 0;
    for (const text of texts) {
      for (const word of text) {
        if (word & HAS_DIGIT && !keepsNumbers) continue;
        if (!inUrl.has(word) && !dateWords.has(word)) sum = mix(sum + word);
      }
    }
    return nameOf(sum);
  }

  const gist: Gist = { family, words: essence(...parts), details: [], exact };
  if (isShort) {
    const subjects = [...inUrl].filter((word) => !(word & HAS_DIGIT) && !dateWords.has(word) && title.includes(word));
    const hasFigures = figures.length >= LEAST_FIGURES[isDated ? 'dated' : 'other'];
    gist.details = detailsOf(content, subjects, hasFigures ? figures : []);
  }
  const lines = COMBINED_QUERY.test(url) ? new Set([...content.text.split('\n'), ...labels]) : undefined;
  if (lines && lines.size <= MOST_LINES) gist.lines = [...lines].map((line) => essence(hashWords(line)));
  return gist;
}
