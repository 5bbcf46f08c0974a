import type { Network } from '../fetch/address-book.js';
import type { Outcome } from '../frontier/outcome.js';
import type { Page } from '../store/page.js';
import type { CrawlStatus } from '../store/status.js';
import type { Crew, CrewPlan } from './crew.js';
import type { CrawlSettings } from './settings.js';

/** A page as the crawl finds it. A better copy may come later, and make this one an alias. */
export interface CrawledPage extends Page {
  html: string;
}

/** One URL's outcome, and the figures of this run so far. */
export interface CrawlProgress {
  url: string;
  outcome: Outcome;
  status?: number;
  visited: number;
  errors: number;
  queued: number;
}

export interface CrawlOptions extends Partial<Omit<CrawlSettings, 'check'>> {
  /** They join those of the crawl in `folder`. With none, that crawl resumes. */
  seeds?: string | readonly string[];
  /** What relative seeds are resolved against. */
  baseUrl?: string;
  /** Where the crawl is stored, such as `qrawl-data/crawl`. By default a temporary folder, removed at the end. */
  folder?: string;
  /** Sent to the seeds' origins only, and never stored. */
  headers?: Record<string, string>;
  /** Revisit what has been fetched, with conditional requests. */
  refresh?: boolean;
  retryFailed?: boolean;
  /** Threads that parse, beside the one that fetches. By default one for each other core, up to four. */
  threads?: number;
  /** Stops the crawl cleanly. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called for one page at a time, and the crawl waits for it. If it throws, the crawl stops; a resume repeats the page. */
  onPage?(page: CrawledPage): unknown;
  onProgress?(progress: CrawlProgress): void;
  /** Told of long waits, and of anything else that a person watching would wonder about. */
  onNotice?(message: string): void;
  network?: Network;
  /** Has the fetching done somewhere else, as a cluster does. */
  crew?(plan: CrewPlan): Promise<Crew>;
}

export interface UnavailableHost {
  host: string;
  reason: string;
  /** `silent`: nothing answers. `closed`: it answers, but turns crawlers away. */
  kind: 'silent' | 'closed';
  /** It had answered earlier in this run. */
  wasLost: boolean;
}

/** The whole crawl's status, and what this run did. */
export interface CrawlReport extends CrawlStatus {
  visited: number;
  seconds: number;
  /** Their URLs stay queued for the next run. */
  unavailable: UnavailableHost[];
  /** Why the run counts as failed: it lost a host, reached none, or no seed gave a page. */
  failure?: string;
}
