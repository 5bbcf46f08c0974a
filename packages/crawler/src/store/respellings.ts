import type { Gist } from '../pages/gist.js';
import { hostOf, originOf } from '../urls/normalize.js';
import type { Tables } from './tables.js';

/*
 * A session id under an unknown name, or an order of filters that does not matter, is found by its effect: several
 * pages each come back the same when only that changes in the URL. Even then, each page is fetched under two
 * spellings before the rest are dropped.
 */
const PAGES_OF_PROOF = 3;
/** A value in the query, or a folder, that is long enough for an id and is no date or version. */
const TOKEN = /(?<=[?&;]([^=&;/]+)=|\/)(?![\d-]{8,10}\b)[\w%()-]{8,}(?=[&;/]|$)/g;

/** For each place that may not matter, the pages that have shown it. */
type Proofs = Record<string, string[]>;

/** One way in which a URL might be spelt otherwise. */
interface Freedom {
  /** The parameter's name or the path up to the folder, and the length of the id; or else `order`. */
  place: string;
  /** The URL without it. */
  rest: string;
  id?: string;
}

function freedomsOf(url: string): Freedom[] {
  const origin = originOf(url);
  const address = url.slice(origin.length);
  const ids = Array.from(address.matchAll(TOKEN), ({ 0: id, 1: name, index }) => ({
    id,
    place: `${name ?? address.slice(0, index)} ${id.length}`,
    rest: `${origin}${address.slice(0, index)}\0${address.slice(index + id.length)}`,
  }));
  // The order of numbers, as in a date, always matters.
  if (/\/\d+(\/|\?|$)/.test(address)) return ids;
  const pieces = address.split('?').map((part) => part.split(/[/&]/).sort().join('/'));
  return [...ids, { place: 'order', rest: origin + pieces.join('?') }];
}

const proofsKey = (url: string) => `?${hostOf(url)}`;
/** Bounds a host's record. */
const MOST_PLACES = 64;

/** The keys under which this URL's page is tallied, however it is spelt. */
function pageKeys(tables: Tables, url: string): string[] {
  const proofs = tables.get<Proofs>('families', proofsKey(url));
  if (proofs === undefined) return [];
  return freedomsOf(url)
    .filter(({ place }) => proofs[place]?.length >= PAGES_OF_PROOF)
    .map(({ rest }) => `?${rest}`);
}

/** Names such as `release-10` and `release-11` are no session ids, though many of their pages are the same. */
function isSeries(one = '', other = ''): boolean {
  return [...one].filter((character, at) => character === other[at]).length > one.length / 2;
}

function notePair(tables: Tables, url: string, copy: string): void {
  const others = freedomsOf(copy);
  const freedom = freedomsOf(url).find(({ rest, id }) =>
    others.some((other) => other.rest === rest && !isSeries(id, other.id)),
  );
  if (freedom === undefined) return;
  const proofs = tables.get<Proofs>('families', proofsKey(url)) ?? {};
  const pages = proofs[freedom.place] ?? [];
  if (pages.length >= PAGES_OF_PROOF || pages.includes(freedom.rest) || Object.keys(proofs).length > MOST_PLACES)
    return;
  tables.put('families', proofsKey(url), { ...proofs, [freedom.place]: [...pages, freedom.rest] });
}

/** Learns from a new page and the earlier ones that it is a copy of. */
export function noteCopies(tables: Tables, url: string, copies: string[], gist: Gist): void {
  for (const copy of copies) if (copy !== url) notePair(tables, url, copy);
  for (const key of pageKeys(tables, url)) {
    const before = tables.get<string>('families', key);
    if (before === 'varies') continue;
    const saying = `=${gist.words} ${gist.details.toSorted()}`;
    const isRepeat = before === saying || copies.some((copy) => copy !== url && pageKeys(tables, copy).includes(key));
    tables.put('families', key, isRepeat ? 'same' : before === undefined ? saying : 'varies');
  }
}

/** Whether this is a known page under yet another spelling. */
export function isRespelling(tables: Tables, url: string): boolean {
  return pageKeys(tables, url).some((key) => tables.get('families', key) === 'same');
}
