// What became of one stored page in a refresh.
import { hash } from 'node:crypto';
import { describeOutcome } from '../outcome.js';
import type { PageText } from '../pages/process.js';
import type { UrlRecord } from '../store/records.js';
import { isGone, type Revisit } from '../store/revisits.js';
import { serialKey, type Tables } from '../store/tables.js';
import { addressOf, pathOf, percentDecoded } from '../urls/normalize.js';

export interface Ending {
  url: string;
  /** Where its redirects end, if it has any. */
  movedTo?: string;
  reason: string;
  /** No page can be read in its place. */
  isFailure: boolean;
  /** A failure that is the page's own, or a 404 at the end of its redirects, has none. */
  successor?: Successor;
}

/** What a visitor gets in place of a stored page. */
export interface Successor {
  /** Pages that have turned into one notice share this. */
  signature: string;
  /** Digests of the title and text. */
  before: string;
  now: string;
  /** It lacks most of the stored page's words. */
  isUnrelated: boolean;
  /** A temporary redirect leads to it, under another name. */
  isDetour: boolean;
}

const TEMPORARY_REDIRECTS = [302, 303, 307];

/** The records from a URL to where its redirects end. In a loop, the last is one which itself redirects. */
function routeOf(tables: Tables, url: string): UrlRecord[] {
  const route = [tables.get<UrlRecord>('urls', url)!];
  for (const { outcome } of route) {
    if (outcome?.kind !== 'redirected' || route.some((step) => step.url === outcome.to)) break;
    const next = tables.get<UrlRecord>('urls', outcome.to);
    if (next) route.push(next);
  }
  return route;
}

/** Numbers are left out, as they change by themselves. */
function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/\d/.test(word));
}

export function storedText(tables: Tables, serial: number): PageText {
  return tables.get<PageText>('texts', serialKey(serial))!;
}

const digestOf = ({ title, text }: PageText) => hash('sha1', `${title}\n${text}`);

/** Names a page by its words. A notice may have the title or the address of the page it replaces, or a request's number. */
export function signatureOf({ title, text }: PageText, url: string): string {
  const address = addressOf(url);
  const ownWords = new Set(wordsOf(`${title} ${percentDecoded(address)}`));
  const lines = text.replaceAll(address, ' ').replaceAll(percentDecoded(address), ' ').split('\n').map(wordsOf);
  const words = lines.filter((line) => line.some((word) => !ownWords.has(word))).flat();
  return hash('sha1', words.join(' '));
}

function hasLostMostWords(before: PageText, now: PageText): boolean {
  const [inTitle, inText] = [now.title, now.text].map((text) => new Set(wordsOf(text)));
  const words = [...new Set(wordsOf(before.text))].filter((word) => !inTitle.has(word));
  return words.filter((word) => !inText.has(word)).length > words.length / 2;
}

function successorOf(tables: Tables, route: UrlRecord[], before: PageText): Successor {
  const end = route.at(-1)!;
  // `/en/about` is `/about` in a new place, whatever the status says.
  const isDetour =
    route.some(({ status = 0 }) => TEMPORARY_REDIRECTS.includes(status)) &&
    !pathOf(end.url).endsWith(pathOf(route[0].url));
  const common = { before: digestOf(before), isDetour };
  if (end.serial === undefined) {
    // A login that is out of reach, as by robots.txt, is known only by its address. The query says where to go back to.
    const [signature] = end.url.split('?');
    return { ...common, signature, now: signature, isUnrelated: true };
  }
  const now = storedText(tables, end.serial);
  const isUnrelated = hasLostMostWords(before, now);
  return { ...common, signature: signatureOf(now, end.url), now: digestOf(now), isUnrelated };
}

/** It is undefined if the page is as it was. */
export function endingOf(tables: Tables, url: string, { before, failure, hasNewText }: Revisit): Ending | undefined {
  if (failure) return { url, reason: failure, isFailure: true };
  const route = routeOf(tables, url);
  const end = route.at(-1)!;
  const isFailure = end.serial === undefined;
  const successor = () => successorOf(tables, route, storedText(tables, before.serial!));
  if (end.url !== url) {
    const reason = `they led to ${isFailure ? `${end.url}, ${describeOutcome(end.outcome)}` : `the same page, ${end.url}`}`;
    return { url, movedTo: end.url, reason, isFailure, successor: isGone(end.status) ? undefined : successor() };
  }
  if (isFailure) return { url, reason: describeOutcome(end.outcome), isFailure };
  return hasNewText ? { url, reason: 'they turned into the same page', isFailure, successor: successor() } : undefined;
}
