import type { Gist } from '../pages/gist.js';
import { addressOf, hostOf, originOf } from '../urls/normalize.js';
import type { Tables } from './tables.js';

/*
 * One page may have endless spellings: its filters in any order, or a session id under an unknown name. Once two
 * spellings have given the same page, the rest are dropped. A part of the URL counts as a session id only after
 * several pages have each come back the same under another one.
 */
const PAGES_OF_PROOF = 3;
/** Bounds a host's record. */
const MOST_PLACES = 64;
/** A value in the query, or a folder, that is long enough for an id and is no date or version. */
const TOKEN = /(?<=[?&;]([^=&;/]+)=|\/)(?![\d-]{8,10}\b)[\w%()-]{8,}(?=[&;/]|$)/g;
/** The order of numbers, as in a date, always matters. */
const NUMBERED_FOLDER = /\/\d+(\/|\?|$)/;

/** For each place that may hold session ids, the pages that have shown it. Only a host that repeats itself has any. */
type Proofs = Record<string, string[]>;

/** What a page said under its first spelling, and whether it has said so under each since. */
interface Tally {
  saying: string;
  isSame?: boolean;
}

interface Token {
  id: string;
  /** The parameter's name or the path up to the folder, and the length of the id. */
  place: string;
  /** The address without it. */
  rest: string;
}

const proofsKey = (url: string) => `?${hostOf(url)}`;

function tokensOf(url: string): Token[] {
  const address = addressOf(url);
  return Array.from(address.matchAll(TOKEN), ({ 0: id, 1: name, index }) => ({
    id,
    place: `${name ?? address.slice(0, index)} ${id.length}`,
    rest: `${address.slice(0, index)}\0${address.slice(index + id.length)}`,
  }));
}

function inOrder(address: string): string {
  const [path, query = ''] = address.split(/\?(.*)/);
  const folders = NUMBERED_FOLDER.test(path) ? path : path.split('/').sort().join('/');
  return `${folders}?${query.split('&').sort().join('&')}`;
}

/** The keys under which this URL's page is tallied, however it is spelt. */
function pageKeys(tables: Tables, url: string): string[] {
  const proofs = tables.get<Proofs>('families', proofsKey(url));
  if (proofs === undefined) return [];
  const proven = tokensOf(url).filter(({ place }) => proofs[place]?.length >= PAGES_OF_PROOF);
  return [inOrder(addressOf(url)), ...proven.map(({ rest }) => rest)].map((rest) => `?${originOf(url)} ${rest}`);
}

/** Names such as `release-10` and `release-11` are no session ids, though many of their pages are the same. */
function isSeries(one: string, other: string): boolean {
  return [...one].filter((character, at) => character === other[at]).length > one.length / 2;
}

function noteProofs(tables: Tables, url: string, copies: string[]): void {
  const proofs = tables.get<Proofs>('families', proofsKey(url)) ?? {};
  const others = copies.flatMap(tokensOf);
  for (const { id, place, rest } of tokensOf(url)) {
    const pages = proofs[place] ?? [];
    if (pages.length >= PAGES_OF_PROOF || pages.includes(rest) || Object.keys(proofs).length >= MOST_PLACES) continue;
    if (others.some((other) => other.rest === rest && !isSeries(id, other.id))) proofs[place] = [...pages, rest];
  }
  tables.put('families', proofsKey(url), proofs);
}

/** Learns from a new page and the pages that it is a copy of. */
export function noteSpelling(tables: Tables, url: string, gist: Gist, joined: string[]): void {
  const copies = joined.filter((copy) => copy !== url);
  if (copies.length > 0) noteProofs(tables, url, copies);
  const saying = `${gist.words} ${gist.details.toSorted()}`;
  for (const key of pageKeys(tables, url)) {
    const first = tables.get<Tally>('families', key);
    if (first?.isSame === false) continue;
    const isSame = first && (first.saying === saying || copies.some((copy) => pageKeys(tables, copy).includes(key)));
    tables.put('families', key, { saying, ...first, isSame });
  }
}

/** Whether this is a known page under yet another spelling. */
export function isRespelling(tables: Tables, url: string): boolean {
  return pageKeys(tables, url).some((key) => tables.get<Tally>('families', key)?.isSame);
}
