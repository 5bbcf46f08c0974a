import { counted } from '@qrawl/errors';
import { describeOutcome } from '../outcome.js';
import type { Link } from '../pages/links.js';
import { regroupIfNeeded } from '../store/groups.js';
import type { UrlRecord } from '../store/records.js';
import { hadPageBeforeRefresh, isDocument, type Revisit, STAND_IN, takeBack } from '../store/revisits.js';
import type { CrawlState } from '../store/state.js';
import { serialKey, type Tables } from '../store/tables.js';
import { matchGlobs } from '../urls/globs.js';
import { hostOf } from '../urls/normalize.js';
import { signatureOf, storedText } from './endings.js';
import { findHolds, type HeldHost, type Hold } from './hosts.js';

/** What a refresh did to the documents. */
export interface RefreshReport {
  changed: number;
  new: number;
  gone: number;
  unchanged: number;
  /** Documents that could not be had again, and stay as they were. */
  unconfirmed: number;
  heldHosts: HeldHost[];
}

export function describeHeldHost({ host, revisited, held, reason, pattern }: HeldHost): string {
  return (
    `${held} of ${counted(revisited, 'page')} on ${host} could not be had again (${reason}), so the stored ones are kept. ` +
    `If they are really gone, crawl again with --accept-losses '${pattern}'.`
  );
}

/** The new URLs that stored pages link to, where their change is believed. */
async function vouchedUrls(tables: Tables, held: Set<string>): Promise<Set<string>> {
  const vouched = new Set<string>();
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, { hasNewLinks }] of entries) {
      if (!hasNewLinks || held.has(url)) continue;
      const links = tables.get<Link[]>('links', serialKey(tables.get<UrlRecord>('urls', url)!.serial!))!;
      for (const link of links) if (!hadPageBeforeRefresh(tables, link.url)) vouched.add(link.url);
    }
  }
  return vouched;
}

/** Gives a test for the new pages that came in place of held ones, as a login page does, or only by way of such pages. */
async function standInTest(tables: Tables, holds: Hold[], held: Set<string>): Promise<(url: string) => boolean> {
  const vouched = await vouchedUrls(tables, held);
  const holdsByHost = new Map(holds.map((hold) => [hold.summary.host, hold]));
  const signatures = new Set(holds.flatMap(({ standIns }) => standIns));
  const standIns = new Set<string>();
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, { before }] of entries) {
      const { serial } = tables.get<UrlRecord>('urls', url)!;
      if (before.serial !== undefined || serial === undefined) continue;
      const isClosed = holdsByHost.get(hostOf(url))?.isClosed;
      if (isClosed || signatures.has(signatureOf(storedText(tables, serial), url))) standIns.add(url);
    }
  }
  return (url) => {
    const passed = new Set<string>();
    let step: string | undefined = url;
    while (step !== undefined && !passed.has(step)) {
      if (held.has(step) || standIns.has(step)) return true;
      if (vouched.has(step) || hadPageBeforeRefresh(tables, step)) return false;
      passed.add(step);
      step = tables.get<UrlRecord>('urls', step)?.parent;
    }
    return false;
  };
}

/** Restores the pages that are held, and drops the new ones that came in their place. */
async function holdPages(tables: Tables, holds: Hold[]): Promise<void> {
  const held = new Set(holds.flatMap(({ urls }) => urls));
  const cameInstead = await standInTest(tables, holds, held);
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, { before, wasDocument }] of entries) {
      const record = tables.get<UrlRecord>('urls', url)!;
      if (held.has(url)) {
        takeBack(tables, record, before);
        tables.put('revisits', url, { before, wasDocument, failure: 'held back' } satisfies Revisit);
      } else if (before.serial === undefined && cameInstead(url)) {
        if (before.outcome?.kind === 'redirected') takeBack(tables, record, before);
        // As if never tried, so that a later refresh does not ask for it unless it is linked.
        else takeBack(tables, { ...record, wasTried: undefined, seed: undefined }, { outcome: STAND_IN });
      }
    }
    await tables.commit();
  }
}

async function countChanges(tables: Tables): Promise<Omit<RefreshReport, 'heldHosts'>> {
  const counts = { changed: 0, new: 0, gone: 0, unchanged: 0, unconfirmed: 0 };
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, { before, wasDocument, failure, hasNewText, hasNewLinks }] of entries) {
      const record = tables.get<UrlRecord>('urls', url)!;
      const isOneNow = isDocument(tables, record);
      if (isOneNow !== wasDocument) counts[isOneNow ? 'new' : 'gone']++;
      else if (isOneNow && failure) counts.unconfirmed++;
      else if (isOneNow) counts[hasNewText ? 'changed' : 'unchanged']++;
      const hasNewOutcome = describeOutcome(record.outcome) !== describeOutcome(before.outcome);
      const wasOrIsKept = before.outcome?.kind === 'kept' || record.outcome?.kind === 'kept';
      // What the text leaves out can part two copies, or join them.
      const hasChanged = hasNewOutcome || hasNewText || hasNewLinks || isOneNow !== wasDocument;
      if (wasOrIsKept && hasChanged) tables.revision?.documentsChanged();
    }
  }
  return counts;
}

/** Accepts the changes that revisits made, except those that a login or an outage would explain. A crash repeats it. */
export async function concludeRefresh(
  tables: Tables,
  state: CrawlState,
  acceptLosses: readonly string[],
): Promise<RefreshReport | undefined> {
  const held = await findHolds(tables, await matchGlobs(acceptLosses));
  state.needsRegrouping ||= held.length > 0;
  tables.put('meta', 'state', state);
  if (held.length > 0) await holdPages(tables, held);
  await regroupIfNeeded(tables, state);
  const counts = await countChanges(tables);
  const wasRefresh = state.isRefreshing || Object.values(counts).some((count) => count > 0);
  await tables.clear('revisits');
  state.isRefreshing = false;
  tables.put('meta', 'state', state);
  return wasRefresh ? { ...counts, heldHosts: held.map(({ summary }) => summary) } : undefined;
}
