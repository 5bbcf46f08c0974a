import type { Network } from '../fetch/address-book.js';
import type { SharedPace } from '../fetch/pace.js';
import type { Seed } from '../urls/seeds.js';
import type { LoopOptions } from './loop.js';
import type { CrawlSettings } from './settings.js';

/** A frontier to work through, and where to tell of what happens. */
export type Shift = Pick<LoopOptions, 'frontier' | 'stop' | 'unavailable' | 'onSettled'>;

/** What does a crawl's fetching: this process, or a cluster's workers. */
export interface Crew {
  /** Visits jobs until the frontier has none to give. */
  drain(shift: Shift): Promise<void>;
  close(): Promise<void>;
}

/** All that a crew needs to know of a crawl. It is plain data, and holds no credential. */
export interface CrewPlan {
  settings: CrawlSettings;
  seeds: string[];
}

export interface LocalCrewOptions {
  /** The seeds whose origins get `headers`. Default: all. */
  logins?: Seed[];
  headers?: Record<string, string>;
  threads?: number;
  /** Ends the requests that are under way. */
  signal: AbortSignal;
  onNotice(message: string): void;
  network?: Network;
  sharePace?(host: string): SharedPace;
}

export interface LocalCrew extends Crew {
  /** The milliseconds until a host may be asked again. */
  wait(host: string): number;
  /** Has a host's next visit name its sitemaps again, in case the visit that did so was never recorded. */
  repeatSitemaps(host: string): void;
}

/** A crew in this process. Several shifts may run at once, and share its connections. */
export async function startLocalCrew(plan: CrewPlan, options: LocalCrewOptions): Promise<LocalCrew> {
  const { createLocalCrew } = await import('./local-crew.js');
  const { PagePool } = await import('../pages/pool.js');
  const pool = await PagePool.start(options.threads);
  const crew = await createLocalCrew(plan, pool, options);
  return { ...crew, close: () => crew.close().finally(() => pool.close()) };
}
