import { hashWords } from './words.js';

// Written out, since the first use of Intl takes as long as extracting twenty pages.
const ENGLISH = `January February March April May June July August September October November December
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mon Tue Wed Thu Fri Sat Sun`;

/** Many pages state no language, or the English of their template. */
const COMMON_LANGUAGES = 'fr de es it pt nl pl cs sv da nb fi hu ro tr id ru uk el'.split(' ');

const byLanguages = new Map<string, Set<number>>();

function namesIn(language: string, width: 'long' | 'short'): string[] {
  // The first days of a year's months fall on every day of the week.
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  const formats = [{ month: width }, { month: width, weekday: width, day: 'numeric' } as const];
  return formats.flatMap((options) => {
    const format = new Intl.DateTimeFormat(language, options);
    const parts = days.flatMap((day) => format.formatToParts(day));
    return parts.filter(({ type }) => type === 'month' || type === 'weekday').map(({ value }) => value);
  });
}

/**
 * The hashes of the names of months and weekdays, in English and in a page's own language. For a page that names a
 * year and no other language than English, they are the full names in all the common ones.
 */
export function calendarWords(languageTag: string | undefined, namesYear: boolean): Set<number> {
  const language = /^[a-z]{2,3}\b/i.exec(languageTag ?? '')?.[0].toLowerCase() ?? 'en';
  const key = language === 'en' && namesYear ? 'common' : language;
  if (!byLanguages.has(key)) {
    const names = key === 'common' ? COMMON_LANGUAGES.flatMap((one) => namesIn(one, 'long')) : [];
    if (language !== 'en') names.push(...namesIn(language, 'long'), ...namesIn(language, 'short'));
    byLanguages.set(key, new Set(hashWords(`${ENGLISH} ${names.join(' ')}`)));
  }
  return byLanguages.get(key)!;
}
