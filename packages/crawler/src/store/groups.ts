import type { PageContent } from '@qrawl/extract';
import { type Fingerprint, partsOf } from '../duplicates/fingerprint.js';
import type { UrlRecord } from './records.js';
import type { CrawlState } from './state.js';
import { serialKey, type Tables } from './tables.js';

/*
 * A page gives way to the best of its copies, or to its canonical if that has all of its content. Both depend only on
 * the set of pages, so the groups are the same in any order of arrival, and each step loses nothing.
 */
interface Membership {
  /** The canonical page that holds all of this one. */
  under?: string;
  /** The fingerprint that it shares with other pages. */
  copyOf?: string;
}

/** The best of the pages that share a fingerprint. */
interface Leader {
  url: string;
  rank: number;
}

const RANK = { namesAnother: 0, plain: 1, namesItself: 2, isNamed: 3 };

const copiesKey = (exact: string) => `=${exact}`;
/** The count of the pages that wait for a canonical, or with a number, one of them. */
const waitingKey = (canonical: string, number?: number) => `>${canonical} ${number ?? ''}`;

function isBetter(one: Leader, other: Leader): boolean {
  if (one.rank !== other.rank) return one.rank > other.rank;
  return one.url.length === other.url.length ? one.url < other.url : one.url.length < other.url.length;
}

/** The page that is kept for this one, which may be itself. */
export function representativeOf(tables: Tables, url: string): string {
  const path = [url];
  for (;;) {
    const page = path.at(-1)!;
    const { under, copyOf } = tables.get<Membership>('groups', page) ?? {};
    const next = under ?? (copyOf === undefined ? page : tables.get<Leader>('buckets', copiesKey(copyOf))!.url);
    // The path ends at a page that stands for itself, or in pages that name each other.
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0];
    path.push(next);
  }
}

export function hasCopies(tables: Tables, url: string): boolean {
  return tables.get<Membership>('groups', url)?.copyOf !== undefined;
}

function updateMembership(tables: Tables, url: string, changes: Membership): void {
  tables.put('groups', url, { ...tables.get<Membership>('groups', url), ...changes });
}

function joinCopies(tables: Tables, exact: string, page: Leader): void {
  const leader = tables.get<Leader>('buckets', copiesKey(exact));
  if (leader === undefined || isBetter(page, leader)) tables.put('buckets', copiesKey(exact), page);
  if (leader === undefined || leader.url === page.url) return;
  for (const { url } of [leader, page]) updateMembership(tables, url, { copyOf: exact });
}

type StoredPage = Fingerprint & Pick<PageContent, 'title' | 'text' | 'headings'>;

function storedPage(tables: Tables, url: string): StoredPage | undefined {
  const serial = tables.get<UrlRecord>('urls', url)?.serial;
  const print = serial === undefined ? undefined : tables.get<Fingerprint>('prints', serialKey(serial));
  return print && { ...tables.get<StoredPage>('texts', serialKey(serial!))!, ...print };
}

/** Whether `page` is most of `canonical` and nothing else. A title may gain or lose whole words, such as "Print:". */
function isVersionOf(page: StoredPage, canonical: StoredPage): boolean {
  // A blog's front page may hold all of a post that names it by mistake.
  if (page.text.length <= canonical.text.length / 2) return false;
  const [shorter, longer] = [page.title, canonical.title].sort((a, b) => a.length - b.length);
  const titleWords = new Set(longer.split(' '));
  if (!shorter.split(' ').every((word) => titleWords.has(word))) return false;
  const known = new Set(partsOf(canonical));
  return partsOf(page).every((part) => known.has(part));
}

/** Folds a page into the canonical that it names, or has it wait until that is stored. */
function joinCanonical(tables: Tables, url: string, canonicalUrl: string): void {
  const canonical = storedPage(tables, canonicalUrl);
  if (canonical === undefined) {
    const waiting = tables.get<number>('buckets', waitingKey(canonicalUrl)) ?? 0;
    tables.put('buckets', waitingKey(canonicalUrl, waiting), url);
    tables.put('buckets', waitingKey(canonicalUrl), waiting + 1);
    return;
  }
  const page = storedPage(tables, url);
  if (page === undefined || !isVersionOf(page, canonical)) return;
  updateMembership(tables, url, { under: canonicalUrl });
  if (!canonical.isShell) joinCopies(tables, canonical.exact, { url: canonicalUrl, rank: RANK.isNamed });
}

/** Puts a page in its group, once its record and response are stored. It gives the page that thereby became a document, if one did. */
export function joinGroup(tables: Tables, url: string, { exact, canonical, isShell }: Fingerprint): string | undefined {
  const namesAnother = canonical !== undefined && canonical !== url;
  const wasCanonicalKept = namesAnother && representativeOf(tables, canonical) === canonical;
  if (!isShell) {
    const rank = namesAnother ? RANK.namesAnother : canonical === url ? RANK.namesItself : RANK.plain;
    joinCopies(tables, exact, { url, rank });
    if (namesAnother) joinCanonical(tables, url, canonical);
  }
  const waiting = tables.get<number>('buckets', waitingKey(url)) ?? 0;
  for (let number = 0; number < waiting; number++) {
    joinCanonical(tables, tables.get<string>('buckets', waitingKey(url, number))!, url);
  }
  const representative = representativeOf(tables, url);
  return representative === url || (representative === canonical && !wasCanonicalKept) ? representative : undefined;
}

/** Groups all pages afresh if some have changed, as a group cannot lose a member. */
export async function regroupIfNeeded(tables: Tables, state: CrawlState): Promise<void> {
  if (!state.needsRegrouping) return;
  await tables.clear('groups');
  await tables.clear('buckets');
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, { serial }] of entries) {
      const print = serial === undefined ? undefined : tables.get<Fingerprint>('prints', serialKey(serial));
      if (print) joinGroup(tables, url, print);
    }
    await tables.commit();
  }
  state.needsRegrouping = false;
  tables.put('meta', 'state', state);
  await tables.commit();
}
