// Makes salvaged entries into a whole crawl again: every record's response can be read, and the queue fits the records.

import type { ResponseHead } from '../fetch/response.js';
import type { Job } from '../job.js';
import type { Outcome } from '../outcome.js';
import { hostOf } from '../urls/normalize.js';
import { beyondRepair, CrawlDamaged } from './damage.js';
import { readJournal } from './journal.js';
import { type ResponsePart, serialKey } from './layout.js';
import { migrateFromFormat1 } from './migrate.js';
import { HostQueues } from './queues.js';
import type { UrlRecord } from './records.js';
import type { Revisit } from './revisits.js';
import type { CrawlState } from './state.js';
import type { Tables } from './tables.js';

const DAMAGED: Outcome = { kind: 'damaged', reason: 'its stored copy cannot be read' };

function isReadable(tables: Tables, serial: number): boolean {
  try {
    const parts = ['heads', 'links', 'texts', 'bodies'] as const;
    const has = (part: ResponsePart) => tables.getBytes(part, serialKey(serial)) !== undefined;
    return parts.every(has) && (has('rendered') || !tables.get<ResponseHead>('heads', serialKey(serial))!.isRendered);
  } catch (error) {
    if (error instanceof CrawlDamaged) return false;
    throw error;
  }
}

const serialsOf = ({ earlier = [], serial }: UrlRecord) => earlier.concat(serial ?? []);

function markDamaged(tables: Tables, record: UrlRecord): void {
  tables.put('urls', record.url, { ...record, outcome: DAMAGED, serial: undefined, place: undefined, wasTried: true });
}

function raiseLastSerial(tables: Tables, serial: number): void {
  if (serial > (tables.get<number>('meta', 'serial') ?? 0)) tables.put('meta', 'serial', serial);
}

/** Names the pages whose record is lost, or is older than their latest response. Gives the journal's last state. */
async function compareWithJournal(tables: Tables, folder: string): Promise<CrawlState | undefined> {
  let state: CrawlState | undefined;
  for await (const entry of readJournal(folder)) {
    if ('state' in entry) {
      state = entry.state;
      continue;
    }
    const record: UrlRecord = tables.get('urls', entry.job.url) ?? entry.job;
    if (serialsOf(record).every((serial) => serial < entry.serial))
      markDamaged(tables, { ...record, earlier: [...serialsOf(record), entry.serial] });
    raiseLastSerial(tables, entry.serial);
    await tables.commit();
  }
  return state;
}

/** Drops the responses that cannot be read, and writes the queue and the budget's counts from the records. */
async function repairRecords(tables: Tables): Promise<void> {
  await tables.clear('queue');
  await tables.clear('tried');
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, record] of entries) {
      for (const serial of serialsOf(record)) raiseLastSerial(tables, serial);
      record.earlier &&= record.earlier.filter((serial) => isReadable(tables, serial));
      const isPlaceTaken = record.place !== undefined && tables.get('queue', record.place) !== undefined;
      if (record.serial !== undefined && !isReadable(tables, record.serial)) markDamaged(tables, record);
      else if (isPlaceTaken) markDamaged(tables, record);
      else {
        tables.put('urls', url, record);
        if (record.place !== undefined) tables.put('queue', record.place, url);
      }
      if (!record.wasTried || record.isSitemap) continue;
      for (const key of ['', hostOf(url)]) tables.put('tried', key, (tables.get<number>('tried', key) ?? 0) + 1);
    }
    await tables.commit();
  }
}

/** Queues the seeds, sitemaps and redirects that may have led to lost records. Pages' links are read again later. */
async function queueSources(tables: Tables, state: CrawlState): Promise<void> {
  const queues = await HostQueues.load(tables);
  const isLost = (url: string) => tables.get('urls', url) === undefined;
  const enqueue = (job: Job) => tables.put('urls', job.url, { ...job, place: queues.push(job.url, 'again') });
  for (const url of Object.keys(state.seeds).filter(isLost)) enqueue({ url, depth: 0, seed: url, mayBeLocal: true });
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [, record] of entries) {
      const { outcome, place } = record;
      const mayLeadToLost = outcome?.kind === 'sitemap' || (outcome?.kind === 'redirected' && isLost(outcome.to));
      if (mayLeadToLost && place === undefined) enqueue(record);
    }
    await tables.commit();
  }
}

async function dropLooseEnds(tables: Tables): Promise<void> {
  for (const table of ['outbox', 'revisits'] as const) {
    for await (const entries of tables.scan<Partial<Revisit>>(table)) {
      for (const [url, { before }] of entries) {
        const record = tables.get<UrlRecord>('urls', url);
        const isWhole =
          record !== undefined && (before?.serial === undefined || serialsOf(record).includes(before.serial));
        if (!isWhole) tables.delete(table, url);
      }
    }
  }
}

/** Repairs the entries that were salvaged from `view`, a copy of the crawl in `home`. */
export async function repair(tables: Tables, view: string, home: string): Promise<void> {
  // The journal's state is that of a run's start or end, and the store's may be one that had been overwritten.
  const journalled = await compareWithJournal(tables, view);
  const stored = tables.get<CrawlState>('meta', 'state');
  if (stored === undefined && journalled === undefined) throw beyondRepair(home);
  const state = { ...stored, ...journalled, seeds: { ...journalled?.seeds, ...stored?.seeds } } as CrawlState;
  if (state.format === 1) {
    const { findLostPages } = await import('./lost-pages.js');
    for (const record of await findLostPages(tables, state)) markDamaged(tables, record);
  }
  await repairRecords(tables);
  await queueSources(tables, state);
  await dropLooseEnds(tables);
  // Duplicates are grouped again, which the fingerprints of format 1 are not fit for.
  if (state.format === 1) await migrateFromFormat1(tables, state);
  tables.put('meta', 'state', { ...state, needsRegrouping: true, needsExtraction: true });
}

export async function damagedUrls(tables: Tables): Promise<string[]> {
  const urls: string[] = [];
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, { outcome }] of entries) if (outcome?.kind === 'damaged') urls.push(url);
  }
  return urls;
}
