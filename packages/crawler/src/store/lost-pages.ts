// Format 1 has no journal, so the pages that damage took from it are worked out from what is left.
import type { Job } from '../job.js';
import { followedUrls, type Link } from '../pages/links.js';
import { createRules } from '../rules/scope.js';
import { mergeSettings } from '../settings.js';
import { hostOf } from '../urls/normalize.js';
import { CrawlDamaged } from './damage.js';
import { serialKey } from './layout.js';
import type { UrlRecord } from './records.js';
import type { CrawlState } from './state.js';
import type { Tables } from './tables.js';

function linksOf(tables: Tables, { serial }: UrlRecord): string[] {
  try {
    return serial === undefined ? [] : followedUrls(tables.get<Link[]>('links', serialKey(serial)) ?? [], false);
  } catch (error) {
    if (error instanceof CrawlDamaged) return [];
    throw error;
  }
}

/** The URLs that had a record of their own if this one has. */
function neighboursOf(tables: Tables, record: UrlRecord): Job[] {
  const { url: parent, depth, outcome, isLocal: mayBeLocal } = record;
  if (outcome?.kind === 'redirected') return [{ url: outcome.to, depth, parent, mayBeLocal }];
  return linksOf(tables, record).map((url) => ({ url, depth: depth + 1, parent, mayBeLocal }));
}

/** The pages whose record is gone, and those whose visit is, which leaves them at the head of the queue. */
export async function findLostPages(tables: Tables, state: CrawlState): Promise<UrlRecord[]> {
  const rules = await createRules(mergeSettings(state.settings, {}), state.seeds);
  const lost = new Map<string, UrlRecord>();
  /** For each host, how many of the pages that it was asked for are accounted for. */
  const known = new Map<string, number>();
  const count = (url: string) => known.set(hostOf(url), (known.get(hostOf(url)) ?? 0) + 1);
  function check(job: Job): void {
    if (lost.has(job.url) || tables.get('urls', job.url) !== undefined || rules.refusal(job)) return;
    lost.set(job.url, job);
    count(job.url);
  }

  for (const url of Object.keys(state.seeds)) check({ url, depth: 0, seed: url, mayBeLocal: true });
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, record] of entries) {
      if (record.wasTried && !record.isSitemap) count(url);
      for (const job of neighboursOf(tables, record)) check(job);
    }
  }
  for await (const entries of tables.scan<string>('queue')) {
    for (const [, url] of entries) {
      const record = tables.get<UrlRecord>('urls', url);
      const isAccountedFor = (known.get(hostOf(url)) ?? 0) >= (tables.get<number>('tried', hostOf(url)) ?? 0);
      if (isAccountedFor || record === undefined || record.wasTried) continue;
      lost.set(url, record);
      count(url);
    }
  }
  return [...lost.values()];
}
