import { InputError } from '@qrawl/errors';
import { hasTriedAny } from '../frontier/allowance.js';
import { LocalFrontier } from '../frontier/local.js';
import { isDroppedDocument } from '../pages/media.js';
import type { CrawlPolicy } from '../rules/policy.js';
import { type CrawlRules, createRules } from '../rules/scope.js';
import { type CrawlSettings, mergeSettings } from '../settings.js';
import { migrateFromFormat1 } from '../store/migrate.js';
import { FORMAT, readState, type UrlRecord } from '../store/records.js';
import { retireShellsIfNeeded } from '../store/shells.js';
import type { CrawlState } from '../store/state.js';
import type { Tables } from '../store/tables.js';
import { readsPagesAnew } from './reprocess.js';

/** What one run is asked to do. */
export interface RunPlan {
  folder?: string;
  seeds: string[];
  settings: Partial<CrawlSettings>;
  policy: CrawlPolicy;
  hasCredentials: boolean;
  refresh: boolean;
  retryFailed: boolean;
  onNote(message: string): void;
}

export function nothingToResume(folder?: string): InputError {
  return new InputError(
    `Give a URL to start from${folder === undefined ? '' : `: there is no crawl in ${folder} to resume`}.`,
  );
}

/** A crawl that never stored a page, as after a mistyped seed, gives way to the next one. */
async function storedState(tables: Tables, { folder, seeds }: RunPlan): Promise<CrawlState | undefined> {
  const state = folder === undefined ? undefined : readState(tables, folder);
  if (state === undefined && seeds.length === 0) throw nothingToResume(folder);
  if (state?.format === 1) await migrateFromFormat1(tables, state);
  const hasPages = tables.get('meta', 'serial') !== undefined;
  const isSameCrawl = state !== undefined && seeds.every((seed) => seed in state.seeds);
  if (hasPages || (isSameCrawl && hasTriedAny(tables)) || seeds.length === 0) return state;
  if (state !== undefined) await tables.clearAll();
  return undefined;
}

/** Picks the finished URLs that this run visits again. */
function dueTest(plan: RunPlan, rules: CrawlRules, startsRefresh: boolean): (record: UrlRecord) => boolean {
  return ({ url, outcome, wasTried, seed }) => {
    if (outcome?.kind === 'disallowed' && !rules.obeysRobots(url)) return true;
    if (outcome?.kind === 'damaged' || outcome?.kind === 'unrendered') return true;
    if (plan.policy.readsFiles && isDroppedDocument(outcome)) return true;
    const isFailure = outcome !== undefined && ['failed', 'over-limit', 'unreadable'].includes(outcome.kind);
    if (isFailure && (plan.retryFailed || (seed !== undefined && plan.seeds.includes(seed)))) return true;
    return startsRefresh && Boolean(wasTried || outcome?.kind === 'disallowed');
  };
}

/** Starts a crawl in these tables, or takes up the one that is there. */
export async function startOrResume(
  tables: Tables,
  plan: RunPlan,
): Promise<{ state: CrawlState; rules: CrawlRules; frontier: LocalFrontier }> {
  const stored = await storedState(tables, plan);
  const settings = mergeSettings(stored?.settings, plan.settings);
  const seeds = { ...Object.fromEntries(plan.seeds.map((seed) => [seed, seed])), ...stored?.seeds };
  const hadCredentials = plan.hasCredentials || stored?.hadCredentials;
  const state: CrawlState = { ...stored, format: FORMAT, settings, seeds, hadCredentials };
  if (hadCredentials && !plan.hasCredentials) {
    plan.onNote(
      'This crawl began with headers or a login, which are never stored: give them again if the site needs them.',
    );
  }
  const rules = await createRules(settings, seeds, plan.policy);
  if (stored !== undefined && readsPagesAnew(mergeSettings(stored.settings, {}), settings))
    state.needsExtraction = true;
  // Format 1 has no such setting, and rendered nothing.
  const hadRenderingOff = stored !== undefined && (stored.settings.render ?? 'never') === 'never';
  state.mayHoldShells = settings.render !== 'never' && (state.mayHoldShells || hadRenderingOff);
  tables.put('meta', 'state', state);
  tables.journal?.addState(state);
  await retireShellsIfNeeded(tables, state);
  const frontier = await LocalFrontier.open(tables, state, rules);
  await frontier.add(plan.seeds.map((url) => ({ url, depth: 0, seed: url, mayBeLocal: true })));
  if (stored !== undefined) {
    const refreshes = plan.refresh || (settings.render === 'always' && stored.settings.render !== 'always');
    await frontier.review(dueTest(plan, rules, refreshes && !state.isRefreshing));
    state.isRefreshing ||= refreshes;
    tables.put('meta', 'state', state);
  }
  return { state, rules, frontier };
}
