import type { Gist } from '../pages/gist.js';
import { familyOf } from '../rules/traps.js';
import { hostOf } from '../urls/normalize.js';
import type { UrlRecord } from './records.js';
import type { Tables } from './tables.js';

/*
 * Two kinds of run end a trap. One is of stale pages in a family of URLs. The other needs no likeness of URLs: it is of
 * stock pages, which a host gives at many addresses (as "Not found"), reached from one stock page.
 */
const LONGEST_RUN = 1200;
/** What a page adds to a run: the surer the evidence, the more. A new number or choice of links is doubtful. */
const WEIGHT = { copy: 100, sameWords: 20, doubtful: 8, newDetail: 1 };
/** More often than a site has mirrors or untranslated languages. */
const STOCK_SIGHTINGS = 12;
const LONGEST_CYCLE = 8;
/** This many new details, as on a page of thumbnails, are as good as new words. */
const TELLING_DETAILS = 6;

function add(tables: Tables, key: string, amount: number): number {
  const total = (tables.get<number>('families', key) ?? 0) + amount;
  tables.put('families', key, total);
  return total;
}

function endRun(tables: Tables, run: string | undefined): void {
  if (run !== undefined && tables.get('families', run) !== undefined) tables.delete('families', run);
}

/** Notes all of these, and gives how many were new. */
function noteAll(tables: Tables, prefix: string, items: string[]): number {
  const fresh = items.filter((item) => tables.get('families', prefix + item) === undefined);
  for (const item of fresh) tables.put('families', prefix + item, true);
  return fresh.length;
}

/** Whether a page only puts links that its family has had, as in a box of random posts, into a frame that it has had. */
function noteFrame(tables: Tables, { family, frame }: Gist): boolean {
  if (frame === undefined || noteAll(tables, `${family}\0[`, [frame.words]) > 0) return false;
  return noteAll(tables, `${family}\0>`, frame.labels) === 0;
}

/** What this page adds to its family's run, which is nothing if it has new words. */
function weigh(
  tables: Tables,
  { family, words, lines, exact }: Gist,
  novelty: number | undefined,
  isReshuffled: boolean,
): number {
  const key = `${family}\0${words}`;
  const first = tables.get<string>('families', key);
  if (first === undefined) {
    tables.put('families', key, exact);
    const isFiltered = lines !== undefined && noteAll(tables, `${family}\0-`, lines) === 0;
    if (!isFiltered && !isReshuffled) return 0;
  }
  return novelty ?? (first === exact ? WEIGHT.copy : WEIGHT.sameWords);
}

const stockOfParent = (tables: Tables, { parent }: UrlRecord) => tables.get<UrlRecord>('urls', parent!)?.stock;

/** Whether a stock page lies below its like. In a tree of folders, each level has a listing of its own. */
function recurs(tables: Tables, { stock, parent }: UrlRecord): boolean {
  let above = tables.get<UrlRecord>('urls', parent!);
  for (let step = 0; above?.stock !== undefined && step < LONGEST_CYCLE; step++) {
    if (above.stock === stock) return true;
    above = above.parent === undefined ? undefined : tables.get<UrlRecord>('urls', above.parent);
  }
  return above?.stock !== undefined;
}

/** Counts the ways in which a page may be known again, and gives the one that its host has had most often. */
function noteSayings(tables: Tables, host: string, { words, template }: Gist): { saying: string; sightings: number } {
  return (template === undefined ? [words] : [words, template])
    .map((name) => `${host}\0=${name}`)
    .map((saying) => ({ saying, sightings: add(tables, saying, 1) }))
    .reduce((best, other) => (other.sightings >= best.sightings ? other : best));
}

/** Notes what a page said, and marks its record if that had been said before. */
export function noteGist(tables: Tables, record: UrlRecord, gist: Gist): void {
  const host = hostOf(record.url);
  const { saying, sightings } = noteSayings(tables, host, gist);
  const isReshuffled = sightings === 1 && noteFrame(tables, gist);
  // Most pages have new words, and so need no look at their details.
  const newDetails = sightings > 1 || gist.lines || isReshuffled ? noteAll(tables, `${host}\0+`, gist.details) : 0;
  const isDoubtful = isReshuffled || (sightings > 1 && noteAll(tables, `${host}\0#`, gist.numbers ?? []) > 0);
  const novelty = newDetails > 0 ? WEIGHT.newDetail : isDoubtful ? WEIGHT.doubtful : undefined;
  const isTelling = newDetails >= TELLING_DETAILS;
  const weight = gist.family === undefined || isTelling ? 0 : weigh(tables, gist, novelty, isReshuffled);
  if (weight > 0) add(tables, gist.family!, weight);
  else endRun(tables, gist.family);
  if (sightings >= STOCK_SIGHTINGS && !isTelling) record.stock = `${saying}>`;
  record.isStale = weight > 0 || record.stock !== undefined || undefined;
  if (!record.isSuspect) return;
  const source = stockOfParent(tables, record);
  if (source && record.stock && recurs(tables, record)) add(tables, source, novelty ?? WEIGHT.sameWords);
  if (record.isStale) return;
  // A list whose pages all read alike is no trap while it leads to new ones.
  for (const run of [source, familyOf(record.parent!)]) endRun(tables, run);
}

/** Whether only stale pages link to this URL, and its like have long since stopped saying anything new. */
export function isExhausted(tables: Tables, record: UrlRecord): boolean {
  if (!record.isSuspect) return false;
  const runs = [familyOf(record.url), stockOfParent(tables, record)];
  return runs.some((run) => run !== undefined && (tables.get<number>('families', run) ?? 0) >= LONGEST_RUN);
}
