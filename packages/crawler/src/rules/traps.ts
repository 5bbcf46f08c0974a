import { hostOf, pathOf } from '../urls/normalize.js';

const LONGEST_URL = 4096;
const MOST_SEGMENT_REPEATS = 5;

/** Why a URL is a trap by its spelling alone. */
export function trapInSpelling(url: string): string | undefined {
  if (url.length > LONGEST_URL) return `the URL is longer than ${LONGEST_URL} characters`;
  const repeats = new Map<string, number>();
  for (const segment of pathOf(url).split('/')) {
    if (/^\d{1,4}$/.test(segment)) continue;
    const count = (repeats.get(segment) ?? 0) + 1;
    if (count > MOST_SEGMENT_REPEATS) return 'the path repeats itself';
    repeats.set(segment, count);
  }
  return undefined;
}

/**
 * Names the URLs that differ from this one only in numbers, ids, the query, or the order and repeats of path segments:
 * the ways in which a program makes URLs without end. It is undefined for a URL that shows none of them.
 */
export function familyOf(url: string): string | undefined {
  const path = pathOf(url);
  const masked = path.replace(/%[\dA-F]{2}|[a-z\d]+/gi, (word) => {
    if (word.startsWith('%')) return word;
    return word.length >= 24 || (/\d/.test(word) && /^[\da-f]+$|^.{12}/i.test(word)) ? '#' : word.replace(/\d+/g, '#');
  });
  const segments = masked.split('/').filter(Boolean);
  const distinct = [...new Set(segments)];
  const hasQuery = url.includes('?');
  if (!hasQuery && masked === path && distinct.length === segments.length) return undefined;
  return `${hostOf(url)}/${distinct.sort().join('/')}${hasQuery ? '?' : ''}`;
}
