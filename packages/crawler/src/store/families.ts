import type { Gist } from '../pages/fingerprint.js';
import { COPY_WEIGHT, familyOf, MOST_STALE_PAGES } from '../rules/traps.js';
import type { Tables } from './tables.js';

/** Notes what a page said, and gives whether its family of URLs had said it before. */
export function noteGist(tables: Tables, { family, words, exact }: Gist): boolean {
  const key = `${family}\0${words}`;
  const first = tables.get<string>('families', key);
  const stale = tables.get<number>('families', family) ?? 0;
  if (first === undefined) tables.put('families', key, exact);
  if (first !== undefined) tables.put('families', family, stale + (first === exact ? COPY_WEIGHT : 1));
  else if (stale > 0) tables.delete('families', family);
  return first !== undefined;
}

/** Whether the pages of this URL's family have long since stopped saying anything new. */
export function isExhausted(tables: Tables, url: string): boolean {
  const family = familyOf(url);
  return family !== undefined && (tables.get<number>('families', family) ?? 0) >= MOST_STALE_PAGES;
}

/** Starts afresh the count of stale pages in this URL's family. */
export function reprieve(tables: Tables, url: string): void {
  const family = familyOf(url);
  if (family !== undefined) tables.delete('families', family);
}
