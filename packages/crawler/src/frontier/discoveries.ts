import type { Admission, Job } from '../job.js';
import type { Outcome } from '../outcome.js';
import { followedUrls, type Link } from '../pages/links.js';
import type { HostQueues, Lane } from '../store/queues.js';
import type { UrlRecord } from '../store/records.js';
import { isStandIn } from '../store/revisits.js';
import { serialKey, type Tables } from '../store/tables.js';
import { hostOf } from '../urls/normalize.js';

/** Most links name a URL that was met lately, and so need no read from the disk. */
const RECENT_URLS = 50_000;

/** How a URL was reached. A better way of reaching it can change what becomes of it, and of all that it links to. */
export type Route = Omit<Job, 'url'>;

function isBetter(route: Route, known: Route): boolean {
  if (route.isNofollow || known.isNofollow) return !route.isNofollow;
  return (
    route.depth < known.depth ||
    Boolean(route.mayBeLocal && !known.mayBeLocal) ||
    (route.suspicion ?? 0) < (known.suspicion ?? 0) ||
    Boolean(route.seed && !known.seed)
  );
}

function laneOf({ wasTried, isDeferred, isSitemap, via }: UrlRecord): Lane {
  if (wasTried) return 'again';
  if (isDeferred) return 'deferred';
  if (isSitemap) return 'sitemap';
  return via ? 'redirect' : 'normal';
}

/** The route to the links of a visited page. */
export function routeFrom(record: UrlRecord): Route {
  return {
    depth: record.depth + 1,
    parent: record.url,
    mayBeLocal: record.isLocal || undefined,
    suspicion: record.novelty,
  };
}

/** The route to the target of a redirect. */
export function redirectFrom({ url, depth, seed, isSitemap, via = [], isLocal, suspicion }: UrlRecord): Route {
  return { depth, parent: url, seed, isSitemap, via: [...via, url], mayBeLocal: isLocal || undefined, suspicion };
}

/** The seen set, and the one door into the queues. */
export class Discoveries {
  readonly #tables: Tables;
  readonly #queues: HostQueues;
  readonly #admission: Admission;
  readonly #followsNofollow: boolean;
  #recent = new Map<string, Route>();
  #older = new Map<string, Route>();
  #wokenHosts = new Set<string>();

  constructor(tables: Tables, queues: HostQueues, admission: Admission, followsNofollow: boolean) {
    this.#tables = tables;
    this.#queues = queues;
    this.#admission = admission;
    this.#followsNofollow = followsNofollow;
  }

  record(url: string): UrlRecord | undefined {
    return this.#tables.get<UrlRecord>('urls', url);
  }

  save(record: UrlRecord): void {
    this.#tables.put('urls', record.url, record);
  }

  /** Queues a URL, unless it is queued already. */
  enqueue(record: UrlRecord): void {
    record.place ??= this.#queues.push(record.url, laneOf(record));
    this.#wokenHosts.add(hostOf(record.url));
    this.save(record);
  }

  /** Queues a URL that has not been tried, or records why not. */
  admit(record: UrlRecord): void {
    record.outcome = this.#admission.refusal(record);
    if (record.outcome === undefined) this.enqueue(record);
    else this.save(record);
  }

  /** Records why the new ones among these URLs will not be visited. */
  refuse(urls: readonly string[], route: Route, outcome: Outcome): void {
    for (const url of urls) if (this.record(url) === undefined) this.save({ url, ...route, outcome });
  }

  /** The hosts that gained work since the last call. */
  takeWokenHosts(): string[] {
    const hosts = [...this.#wokenHosts];
    this.#wokenHosts.clear();
    return hosts;
  }

  #remember(url: string, route: Route): void {
    if (this.#recent.size >= RECENT_URLS) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(url, route);
  }

  offer(urls: readonly string[], route: Route): void {
    const offers: [readonly string[], Route][] = [[urls, route]];
    for (const [urls, route] of offers) {
      for (const url of urls) {
        const known = this.#recent.get(url) ?? this.#older.get(url);
        if (known !== undefined && !isBetter(route, known)) continue;
        const record = this.record(url);
        if (record === undefined) this.admit({ url, ...route });
        else if (isStandIn(record)) this.admit({ ...record, ...route });
        else if (isBetter(route, record)) offers.push(...this.#improve(record, route));
        this.#remember(url, route);
      }
    }
  }

  /** Takes a better route to a known URL. It gives what must be offered again, so that depths do not depend on timing. */
  #improve(record: UrlRecord, route: Route): [string[], Route][] {
    const isNearer = route.depth < record.depth;
    if (isNearer || (record.isNofollow && !record.wasTried))
      Object.assign(record, { depth: route.depth, parent: route.parent });
    record.isNofollow = undefined;
    record.mayBeLocal ||= route.mayBeLocal;
    if ((route.suspicion ?? 0) < (record.suspicion ?? 0)) record.suspicion = route.suspicion;
    const isNewlySeed = route.seed !== undefined && record.seed === undefined;
    record.seed ??= route.seed;
    const { outcome, serial } = record;
    if (!record.wasTried && ['skipped', 'trap', 'blocked'].includes(outcome?.kind ?? '')) this.admit(record);
    else if (isNewlySeed && outcome?.kind === 'redirected') this.enqueue(record);
    else this.save(record);
    if (!isNearer) return [];
    if (outcome?.kind === 'redirected') return [[[outcome.to], redirectFrom(record)]];
    const links = serial === undefined ? [] : this.#tables.get<Link[]>('links', serialKey(serial))!;
    return [[followedUrls(links, this.#followsNofollow), routeFrom(record)]];
  }
}
