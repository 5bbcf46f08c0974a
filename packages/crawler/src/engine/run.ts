import { setMaxListeners } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@qrawl/errors';
import { checkSelectors } from '@qrawl/extract';
import { checkedHeaders } from '../fetch/identity.js';
import type { LocalFrontier } from '../frontier/local.js';
import { PagePool } from '../pages/pool.js';
import { describeHeldHost } from '../refresh/conclude.js';
import type { CrawlPolicy } from '../rules/policy.js';
import { type CrawlSettings, givenSettings, mergeSettings } from '../settings.js';
import { watchForDominantPattern } from '../store/dominance.js';
import { hasCrawl } from '../store/folder.js';
import { type OpenStore, openForWriting, openTemporary } from '../store/open.js';
import { CrawlReader } from '../store/reader.js';
import type { CrawlState } from '../store/state.js';
import { crawlStatus } from '../store/status.js';
import type { Tables } from '../store/tables.js';
import { parseSeed, type Seed } from '../urls/seeds.js';
import type { CrawlSession, Executor } from './executor.js';
import { createLocalExecutor } from './local-executor.js';
import type { CrawlOptions } from './options.js';
import { createOutbox } from './outbox.js';
import type { CrawlReport } from './report.js';
import { reprocessIfNeeded } from './reprocess.js';
import { nothingToResume, startOrResume } from './start.js';
import { RunTally } from './tally.js';
import { failureOf } from './verdict.js';

type RunOptions = CrawlOptions & { policy: CrawlPolicy };

/** Makes the result of a run from its report, while the store is still open. */
type Conclude<T> = (report: CrawlReport, crawl: CrawlReader) => T | Promise<T>;

interface Run {
  options: RunOptions;
  /** A temporary store has none. */
  folder?: string;
  seeds: Seed[];
  headers: Record<string, string>;
  settings: Partial<CrawlSettings>;
  /** There is none if another executor does the fetching. */
  pool?: PagePool;
  tables: Tables;
  stop: AbortController;
}

function hasCredentials({ seeds, headers }: Pick<Run, 'seeds' | 'headers'>): boolean {
  return Object.keys(headers).length > 0 || seeds.some((seed) => seed.authorization);
}

/** A link may be skipped as out of scope just before another seed's redirect brings it in. It then gets a second look. */
async function drainFully(
  executor: Executor,
  session: CrawlSession & { frontier: LocalFrontier },
  { seeds }: CrawlState,
): Promise<void> {
  const before = { ...seeds };
  await executor.drain(session);
  const hasScopeMoved = !isDeepStrictEqual(seeds, before);
  if (!hasScopeMoved || Object.keys(seeds).length === 1) return;
  await session.frontier.review();
  await executor.drain(session);
}

async function crawlInto<T>(run: Run, conclude: Conclude<T>): Promise<T> {
  const started = performance.now();
  const { options, seeds, headers, pool, tables, stop } = run;
  const { onPage, onProgress, onNote = () => {}, acceptLosses = [], retryFailed = false, network, policy } = options;
  const refresh = Boolean(options.refresh) || acceptLosses.length > 0;
  const plan = {
    ...run,
    seeds: seeds.map((seed) => seed.url),
    hasCredentials: hasCredentials(run),
    refresh,
    retryFailed,
    policy,
    onNote,
  };
  const { state, rules, frontier } = await startOrResume(tables, plan);
  const { settings } = state;
  const { signal } = stop;
  frontier.fillsOutbox = onPage !== undefined;
  await reprocessIfNeeded(tables, { state, rules, frontier, pool, policy, signal, onNote });
  const allSeeds = Object.keys(state.seeds);
  const spec = { settings, seeds: allSeeds };
  const local = { logins: seeds, headers, signal, onNote, network, fetcher: options.fetcher };
  const executor = pool ? createLocalExecutor(spec, pool, local, { policy, rules }) : await options.executor!(spec);
  const outbox = onPage && createOutbox(tables, onPage, signal);

  const tally = new RunTally();
  const notePattern = watchForDominantPattern(tables, {
    seeds: [...allSeeds, ...Object.values(state.seeds)],
    exclude: settings.exclude,
    onNote,
  });
  const onSettled: CrawlSession['onSettled'] = async ({ url }, { status, wasTried }, { outcome, kept }) => {
    tally.count(url, outcome, wasTried);
    if (outcome.kind === 'kept' && outcome.omission) onNote(`${url}: ${outcome.omission}.`);
    const { visited: done, errors } = tally;
    const queued = frontier.size;
    onProgress?.({ done, total: done + queued, unit: 'URLs', url, outcome, status, errors, queued });
    if (wasTried && !refresh && run.folder !== undefined) await notePattern(url);
    if (kept !== undefined) await outbox?.deliver(kept);
  };
  try {
    await outbox?.deliverLeftovers();
    await drainFully(executor, { frontier, stop, unavailable: tally.unavailable, onSettled }, state);
  } finally {
    await executor.close();
  }
  signal.throwIfAborted();
  const refreshed = await frontier.finish(acceptLosses);
  for (const host of refreshed?.heldHosts ?? []) if (!host.hasLostMost) onNote(describeHeldHost(host));

  const crawl = new CrawlReader(tables, state);
  const report: CrawlReport = {
    ...(await crawlStatus(crawl)),
    visited: tally.visited,
    refresh: refreshed,
    seconds: (performance.now() - started) / 1000,
    ignored: settings.ignore,
    unavailable: tally.unavailableHosts(),
  };
  return conclude({ ...report, failure: failureOf(report, crawl) }, crawl);
}

/** Refuses a wrong call before anything is stored or sent. */
async function checkedCall(options: RunOptions): Promise<Pick<Run, 'seeds' | 'headers' | 'settings'>> {
  const { seeds = [], baseUrl, folder, headers, executor } = options;
  const settings = givenSettings(options);
  if (folder === undefined || !hasCrawl(folder)) {
    if (seeds.length === 0) throw nothingToResume(folder);
    mergeSettings(undefined, settings);
  }
  await checkSelectors(settings);
  const call = {
    seeds: [seeds].flat().map((seed) => parseSeed(seed, baseUrl)),
    headers: checkedHeaders(headers),
    settings,
  };
  if (executor && hasCredentials(call))
    throw new InputError('Headers and logins are never sent to a cluster: give --header to each qrawl worker instead.');
  return call;
}

/** Runs a crawl on this machine to its end. */
export async function runLocally<T>(options: RunOptions, conclude: Conclude<T>): Promise<T> {
  const call = await checkedCall(options);
  options.signal?.throwIfAborted();
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const abort = () => stop.abort(options.signal!.reason);
  options.signal?.addEventListener('abort', abort);
  // The threads load their modules while the store opens and robots.txt is fetched.
  const pool = options.executor ? undefined : await PagePool.start(options.threads);
  const { folder } = options;
  let store: OpenStore | undefined;
  try {
    store = await (folder === undefined ? openTemporary() : openForWriting(folder, options.onNote));
    return await crawlInto({ ...call, options, folder, pool, tables: store.tables, stop }, conclude);
  } finally {
    options.signal?.removeEventListener('abort', abort);
    await Promise.all([pool?.close(), store?.close()]);
  }
}
