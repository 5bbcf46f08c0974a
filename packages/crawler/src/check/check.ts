import type { CrawlOptions, CrawlReport } from '../engine/options.js';
import { hostOf } from '../urls/normalize.js';
import { type LinkReport, reportLinks } from './report.js';

export interface CheckOptions
  extends Omit<CrawlOptions, 'folder' | 'refresh' | 'retryFailed' | 'onPage' | 'text' | 'select'> {
  /** Whether to check links to other hosts. Default true. */
  external?: boolean;
  /** Whether to check links marked nofollow. Default false. */
  nofollow?: boolean;
}

export interface CheckReport extends LinkReport {
  /** Why the check could not be done, or not to the end. */
  failure?: string;
}

/** Crawls from the seeds and checks every link, image, script, stylesheet and fragment. It leaves no files. */
export async function checkLinks({
  external = true,
  nofollow = false,
  ...options
}: CheckOptions): Promise<CheckReport> {
  const { runLocally } = await import('../engine/run.js');
  const defaults = { sitemaps: options.sitemaps ?? false, patience: options.patience ?? 5 };
  const settings = { ...options, ...defaults, text: 'all' as const, check: { external, nofollow } };
  return runLocally(settings, async (report, crawl) => ({
    ...(await reportLinks(crawl, report.unavailable)),
    failure: failureOf(report),
  }));
}

/** What becomes of other sites is a finding. Only trouble with the site itself fails the check. */
function failureOf({ documents, outcomes, failure, seeds, unavailable }: CrawlReport): string | undefined {
  const own = new Set(seeds.map(hostOf));
  const lost = unavailable.find(({ host, kind, wasLost }) => wasLost && kind === 'silent' && own.has(host));
  if (lost) return `Lost ${lost.host} before the check was done: ${lost.reason}.`;
  return documents === 0 && !outcomes.noindex ? failure : undefined;
}
