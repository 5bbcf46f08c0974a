import { HAS_DIGIT, SMALL_NUMBER } from './words.js';

/** More distinct long numbers than this are data, not a date and a page number. */
export const INCIDENTAL_NUMBERS = 8;
/** Room for the days of a whole year's calendar, each as text and as a link. */
const INCIDENTAL_SMALL_NUMBERS = 1100;
const LAST_DAY = 31;
const PAGER_REACH = 20;

/** Dates, times and ranges, such as "21 to 40 of 100". */
const JOINED_NUMBERS = /(?<!\d)\d+(?:(?:[:/T]| ?[-–] ?| to | of )\d+|\.\d+\.\d+)+|\b(?:19|20)\d\d[01]\d[0-3]\d\b/g;
const PLACE_IN_SERIES = /(\d(?<![\d/]\d)\d*)(?: (?:of|von|sur|de|di|van|из) | ?\/ ?)(\d+)(?![\d/])/g;

const numbersIn = (address: string) => (address.match(/\d+/g) ?? []).map(Number);

/** Whether these words have more numbers among them than any calendar. */
export function hasData(parts: Int32Array[]): boolean {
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
export function figuresOf(text: string, address: string): string[] {
  const inAddress = numbersIn(address);
  const numbers = (text.replace(JOINED_NUMBERS, ' ').match(/\b\d+\b/g) ?? []).map(Number);
  const isNear = (number: number, reach: number) => inAddress.some((other) => Math.abs(other - number) <= reach);
  const figures = numbers.filter((number, at) => {
    const countsUp = number === numbers[at - 1] + 1 || number === numbers[at + 1] - 1;
    return countsUp ? number > LAST_DAY && !isNear(number, PAGER_REACH) : !isNear(number, 1);
  });
  return [...new Set(figures)].map(String);
}

/** "17 of 300", if the URL has that 17 and the end is not just ahead, where an endless series always puts it. */
export function placeInSeries(text: string, address: string): string[] {
  const inAddress = numbersIn(address);
  const isOwn = ([, place, last]: RegExpMatchArray) =>
    +last > +place + PAGER_REACH && inAddress.some((number) => Math.abs(number - +place) <= 1);
  return [...text.matchAll(PLACE_IN_SERIES)].find(isOwn)?.slice(0, 1) ?? [];
}
