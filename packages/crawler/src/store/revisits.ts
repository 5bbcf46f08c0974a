// A refresh changes each page's record as it goes, and notes what the record was. Until the refresh is concluded,
// any of those changes can be taken back, and readers see the pages as they were.

import { describeOutcome, type Outcome } from '../outcome.js';
import { representativeOf } from './groups.js';
import type { UrlRecord } from './records.js';
import type { CrawlState } from './state.js';
import { serialKey, type Tables } from './tables.js';
import type { Visit } from './visit.js';

export interface Revisit {
  /** A page that the refresh found has no `serial`. */
  before: Pick<UrlRecord, 'outcome' | 'status' | 'serial'>;
  wasDocument: boolean;
  /** Why the page could not be had, if it stays as it was. */
  failure?: string;
  hasNewText?: boolean;
  hasNewLinks?: boolean;
}

export const isGone = (status?: number): boolean => status === 404 || status === 410;

/** Whether a visit says nothing about a stored page. A 403, for one, speaks of the visitor. */
export function leavesPageAlone({ serial }: UrlRecord, { outcome, status, isTransient }: Visit): boolean {
  if (serial === undefined) return false;
  if (status === 304 || isTransient) return true;
  return ['failed', 'unreadable', 'over-limit', 'blocked'].includes(outcome.kind) && !isGone(status);
}

export function isDocument(tables: Tables, { url, outcome }: UrlRecord): boolean {
  return outcome?.kind === 'kept' && representativeOf(tables, url) === url;
}

/** Whether a URL with this outcome is a document or an alias of one. */
const namesDocument = (outcome?: Outcome) => outcome?.kind === 'kept' || outcome?.kind === 'redirected';

function describeRevisit(tables: Tables, record: UrlRecord, visit: Visit): Revisit {
  const { outcome, status, serial } = record;
  const revisit = { before: { outcome, status, serial }, wasDocument: isDocument(tables, record) };
  const { page } = visit;
  if (serial === undefined || visit.status === 304) return revisit;
  if (leavesPageAlone(record, visit)) return { ...revisit, failure: describeOutcome(visit.outcome) };
  if (page === undefined) return revisit;
  const differs = (part: 'texts' | 'links', fetched: typeof page.text) =>
    Buffer.compare(tables.getBytes(part, serialKey(serial))!, tables.bytesOf(fetched)) !== 0;
  return { ...revisit, hasNewText: differs('texts', page.text), hasNewLinks: differs('links', page.links) };
}

/** Notes what a visit is about to change in this record. */
export function noteVisit(tables: Tables, state: CrawlState, record: UrlRecord, visit: Visit): void {
  const { url, serial, outcome } = record;
  const isPartOfRefresh = serial !== undefined || (state.isRefreshing && visit.page !== undefined);
  if (isPartOfRefresh) {
    // A redirect that sets a cookie brings a second visit, and only the first saw the page as it was.
    const first = tables.get<Revisit>('revisits', url);
    const before = first === undefined ? record : { ...record, ...first.before, serial: first.before.serial };
    tables.put('revisits', url, describeRevisit(tables, before, visit));
  } else if (namesDocument(outcome) || namesDocument(visit.outcome)) {
    if (describeOutcome(outcome) !== describeOutcome(visit.outcome)) tables.revision?.documentsChanged();
  }
}

export function hadPageBeforeRefresh(tables: Tables, url: string): boolean {
  return tables.get<Revisit>('revisits', url)?.before.serial !== undefined;
}

/** Makes a record what it was before the refresh. The response that is turned down stays in its history. */
export function takeBack(tables: Tables, record: UrlRecord, { outcome, status, serial }: Revisit['before']): void {
  const earlier = [...(record.earlier ?? []), record.serial].filter((one) => one !== undefined && one !== serial);
  tables.put('urls', record.url, { ...record, outcome, status, serial, earlier });
}

/** A page that a refresh found and did not believe. It waits until something leads to it again. */
export const STAND_IN = { kind: 'skipped', reason: 'shown in place of stored pages' } satisfies Outcome;

export function isStandIn({ outcome }: UrlRecord): boolean {
  return outcome?.kind === STAND_IN.kind && outcome.reason === STAND_IN.reason;
}

/** Takes back what an unfinished refresh has done to stored pages. It is for a reader's own copy of the store. */
export async function takeBackUnfinishedRefresh(tables: Tables): Promise<void> {
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, { before }] of entries) {
      if (before.serial !== undefined) takeBack(tables, tables.get<UrlRecord>('urls', url)!, before);
    }
    await tables.commit();
  }
}
