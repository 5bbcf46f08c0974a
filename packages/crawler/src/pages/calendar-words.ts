import { hashWords } from './words.js';

// Written out, since the first use of Intl takes as long as extracting twenty pages.
const ENGLISH = `January February March April May June July August September October November December
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mon Tue Wed Thu Fri Sat Sun`;

const byLanguage = new Map<string, Set<number>>();

function namesIn(language: string): string {
  // The first days of a year's months fall on every day of the week.
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  const formats = (['long', 'short'] as const).flatMap((width) => [
    new Intl.DateTimeFormat(language, { month: width }),
    new Intl.DateTimeFormat(language, { month: width, weekday: width, day: 'numeric' }),
  ]);
  return formats.flatMap((format) => days.map((day) => format.format(day))).join(' ');
}

/** The hashes of the names of months and weekdays, in English and in a page's own language. */
export function calendarWords(languageTag = ''): Set<number> {
  const language = /^[a-z]{2,3}\b/i.exec(languageTag)?.[0].toLowerCase() ?? 'en';
  if (!byLanguage.has(language)) {
    byLanguage.set(language, new Set(hashWords(language === 'en' ? ENGLISH : `${ENGLISH} ${namesIn(language)}`)));
  }
  return byLanguage.get(language)!;
}
