import type { Admission, Job } from '../job.js';
import { describeOutcome, type Outcome } from '../outcome.js';
import { concludeRefresh, type RefreshReport } from '../refresh/conclude.js';
import { hasCopies, joinGroup, regroupIfNeeded, representativeOf } from '../store/groups.js';
import { HostQueues, type Lane } from '../store/queues.js';
import type { UrlRecord } from '../store/records.js';
import { conditionsFor, retireResponse, storeResponse } from '../store/responses.js';
import { hadPageBeforeRefresh, isStandIn, leavesPageAlone, noteVisit } from '../store/revisits.js';
import type { CrawlState } from '../store/state.js';
import type { Tables } from '../store/tables.js';
import { TrapDetector } from '../store/trap-detector.js';
import type { Visit } from '../store/visit.js';
import type { Verdict } from '../traps/counts.js';
import { hostOf } from '../urls/normalize.js';
import { Allowance } from './allowance.js';
import { Discoveries, routeFrom } from './discoveries.js';
import type { Frontier, Settled } from './frontier.js';
import { followRedirect } from './redirects.js';

/** A batch takes about a kilobyte of memory for each new URL, and a sitemap may name 50,000. */
const URLS_PER_BATCH = 5000;
const MOST_NESTED_SITEMAPS = 3;
const TOO_NESTED: Outcome = { kind: 'over-limit', reason: `below more than ${MOST_NESTED_SITEMAPS} sitemap indexes` };
const SET_ASIDE: Outcome = { kind: 'trap', reason: 'pages like it have stopped saying anything new' };

/** The frontier of one process, in LevelDB. Each `settle` is one batch, which is the whole of crash safety. */
export class LocalFrontier implements Frontier {
  readonly #tables: Tables;
  readonly #state: CrawlState;
  readonly #admission: Admission;
  readonly #queues: HostQueues;
  readonly #discoveries: Discoveries;
  readonly #allowance: Allowance;
  readonly #traps: TrapDetector;
  /** The URLs that are being visited, and whether each holds a share of the budget. */
  readonly #taken = new Map<string, boolean>();
  /** Whether to list new documents in the outbox. */
  fillsOutbox = false;

  private constructor(tables: Tables, state: CrawlState, admission: Admission, queues: HostQueues) {
    this.#tables = tables;
    this.#state = state;
    this.#admission = admission;
    this.#queues = queues;
    this.#discoveries = new Discoveries(tables, queues, admission, state.settings.ignore.includes('nofollow'));
    this.#allowance = new Allowance(tables, state.settings);
    this.#traps = new TrapDetector(tables);
  }

  static async open(tables: Tables, state: CrawlState, admission: Admission): Promise<LocalFrontier> {
    await regroupIfNeeded(tables, state);
    return new LocalFrontier(tables, state, admission, await HostQueues.load(tables));
  }

  /** URLs that are queued or being visited. */
  get size(): number {
    return this.#queues.size;
  }

  async add(jobs: Job[]): Promise<void> {
    for (const { url, ...route } of jobs) this.#discoveries.offer([url], route);
    await this.#tables.commit();
  }

  /** Queues again the finished URLs that `isDue` picks, and the skipped or set-aside ones that today's rules admit. */
  async review(isDue: (record: UrlRecord) => boolean = () => false): Promise<void> {
    for await (const entries of this.#tables.scan<UrlRecord>('urls')) {
      for (const [, record] of entries) {
        const kind = record.outcome?.kind;
        const isSkipped = kind === 'skipped' || (kind === 'trap' && this.#verdictOn(record) !== 'set-aside');
        if (record.place !== undefined || isStandIn(record) || !(isSkipped || isDue(record))) continue;
        const refusal = this.#admission.refusal(record);
        if (refusal === undefined) {
          this.#discoveries.enqueue({ ...record, via: undefined, ...(isSkipped && { outcome: undefined }) });
        } else if (isSkipped && describeOutcome(refusal) !== describeOutcome(record.outcome)) {
          // One rule has been lifted, and the summary must name the one that still holds.
          this.#discoveries.save({ ...record, outcome: refusal });
        }
      }
      await this.#tables.commit();
    }
  }

  #lanesOf(host: string): Lane[] {
    return this.#allowance.hasRoom(host) ? ['again', 'redirect', 'normal', 'sitemap', 'deferred'] : ['again'];
  }

  async hosts(): Promise<string[]> {
    return this.#queues.hosts((host) => this.#lanesOf(host));
  }

  async take(host: string): Promise<Job | undefined> {
    const lanes = this.#lanesOf(host);
    for (let url = this.#queues.next(host, lanes); url !== undefined; url = this.#queues.next(host, lanes)) {
      if (this.#taken.has(url)) continue;
      const record = this.#discoveries.record(url)!;
      const verdict = this.#verdictOn(record);
      if (verdict !== 'fetch' && !record.isDeferred) {
        this.#dequeue(record);
        this.#discoveries.enqueue({ ...record, isDeferred: true });
        continue;
      }
      if (verdict === 'set-aside' && this.#isVisiting(host)) {
        // A page that is under way may yet clear it.
        this.#queues.rewind(record.place!);
        return undefined;
      }
      const refusal = verdict === 'set-aside' ? SET_ASIDE : this.#admission.refusal(record);
      if (refusal) {
        this.#dequeue(record);
        this.#discoveries.save(record.wasTried ? record : { ...record, outcome: refusal });
        continue;
      }
      const needsShare = !record.wasTried && !record.isSitemap;
      if (needsShare) this.#allowance.reserve(host);
      this.#taken.set(url, needsShare);
      if (this.#traps.liesBelowDeferred(record)) this.#discoveries.save({ ...record, isDeferred: true });
      const { depth, parent, seed, isSitemap, via, mayBeLocal } = record;
      const conditions = conditionsFor(this.#tables, record);
      return { url, depth, parent, seed, isSitemap, via, mayBeLocal, conditions };
    }
    return undefined;
  }

  #verdictOn(record: UrlRecord): Verdict {
    const isExempt = record.wasTried || !record.suspicion || this.#admission.followsTrap?.(record.url);
    return isExempt ? 'fetch' : this.#traps.judge(record);
  }

  #isVisiting(host: string): boolean {
    return [...this.#taken.keys()].some((url) => hostOf(url) === host);
  }

  #dequeue(record: UrlRecord): void {
    this.#queues.remove(record.place!);
    record.place = undefined;
  }

  #handBack(url: string, wasTried: boolean): UrlRecord {
    if (this.#taken.get(url)) this.#allowance.end(hostOf(url), wasTried);
    this.#taken.delete(url);
    return this.#discoveries.record(url)!;
  }

  async release({ url }: Job): Promise<void> {
    this.#queues.rewind(this.#handBack(url, false).place!);
  }

  /**
   * Queues a long list of links in batches of its own, and gives the rest of the visit. The page stays queued meanwhile,
   * so after a crash it is visited again. The trap rules have not yet judged it, so these links count as unsuspected.
   */
  async #offerEarly(url: string, visit: Visit): Promise<Visit> {
    const route = routeFrom({ ...this.#discoveries.record(url)!, isLocal: visit.isLocal });
    const found = visit.found!;
    let start = 0;
    for (; found.length - start > URLS_PER_BATCH; start += URLS_PER_BATCH) {
      this.#discoveries.offer(found.slice(start, start + URLS_PER_BATCH), route);
      await this.#tables.commit();
    }
    return { ...visit, found: found.slice(start) };
  }

  async settle({ url }: Job, whole: Visit): Promise<Settled> {
    const visit = (whole.found?.length ?? 0) > URLS_PER_BATCH ? await this.#offerEarly(url, whole) : whole;
    const record = this.#handBack(url, visit.wasTried);
    this.#dequeue(record);
    record.wasTried ||= visit.wasTried;
    noteVisit(this.#tables, this.#state, record, visit);
    const kept = leavesPageAlone(record, visit) ? undefined : this.#record(record, visit);
    record.waiting = undefined;
    this.#discoveries.save(record);
    this.#offerFindings(record, visit);
    if (kept !== undefined && this.fillsOutbox) this.#tables.put('outbox', kept, true);
    const representative = record.outcome!.kind === 'kept' && kept !== url ? representativeOf(this.#tables, url) : url;
    const outcome: Outcome = representative === url ? record.outcome! : { kind: 'duplicate', of: representative };
    const hosts = this.#discoveries.takeWokenHosts();
    await this.#tables.commit();
    return { outcome, hosts, kept };
  }

  /** Records what a stored response comes to when it is read again. The URL keeps any place in the queue. */
  async amend(url: string, visit: Visit): Promise<void> {
    const record = this.#discoveries.record(url)!;
    const becomesKept = record.outcome?.kind !== 'kept' && visit.outcome.kind === 'kept';
    if (becomesKept && this.fillsOutbox) this.#tables.put('outbox', url, true);
    this.#record(record, visit);
    this.#discoveries.save(record);
    this.#offerFindings(record, visit);
    await this.#tables.commit();
  }

  /** Writes a visit into its record, and gives the page that became a document. */
  #record(record: UrlRecord, { outcome, status, isLocal, page }: Visit): string | undefined {
    const { url, serial: before } = record;
    Object.assign(record, { outcome, status, isLocal: isLocal || undefined });
    if (outcome.kind === 'redirected') {
      if (record.seed !== undefined) this.#land(record.seed, outcome.to);
      record.outcome = followRedirect(this.#discoveries, record, outcome.to);
    }
    if (page) storeResponse(this.#tables, record, page);
    else retireResponse(record);
    if (before !== undefined) {
      if (!this.#state.needsRegrouping) this.#changeState({ needsRegrouping: true });
      return outcome.kind === 'kept' && record.serial !== before ? url : undefined;
    }
    if (page?.fingerprint) this.#discoveries.save(record);
    const kept = page?.fingerprint && joinGroup(this.#tables, url, page.fingerprint);
    const isCopy = page?.fingerprint !== undefined && hasCopies(this.#tables, url);
    if (page?.features) this.#traps.notePage(record, page.features, isCopy);
    else if (outcome.kind === 'not-text' || outcome.kind === 'unreadable') this.#traps.noteFile(record);
    return kept;
  }

  #offerFindings(record: UrlRecord, { found = [], nofollow = [], sitemaps = [], isLocal }: Visit): void {
    this.#discoveries.offer(found, routeFrom(record));
    this.#discoveries.offer(nofollow, { ...routeFrom(record), isNofollow: true });
    const via = record.outcome!.kind === 'sitemap' ? [...(record.via ?? []), record.url] : undefined;
    const route = { depth: record.depth, parent: record.url, isSitemap: true, via, mayBeLocal: isLocal || undefined };
    if ((via?.length ?? 0) > MOST_NESTED_SITEMAPS) this.#discoveries.refuse(sitemaps, route, TOO_NESTED);
    else this.#discoveries.offer(sitemaps, route);
  }

  /** Puts the store in order at the end of a run, and gives what a refresh came to, if there was one. */
  async finish(acceptLosses: readonly string[] = []): Promise<RefreshReport | undefined> {
    const refresh = await concludeRefresh(this.#tables, this.#state, acceptLosses);
    await regroupIfNeeded(this.#tables, this.#state);
    await this.#tables.commit();
    return refresh;
  }

  #land(seed: string, target: string): void {
    // A page that has begun to redirect may lead to a login, whose site must not become the scope.
    if (hadPageBeforeRefresh(this.#tables, this.#state.seeds[seed])) return;
    this.#admission.land(seed, target);
    this.#state.seeds[seed] = target;
    this.#changeState({});
  }

  #changeState(changes: Partial<CrawlState>): void {
    this.#tables.put('meta', 'state', Object.assign(this.#state, changes));
  }
}
