import type { CrawlOptions } from '../engine/options.js';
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
  return runLocally({ ...options, ...defaults, text: 'all', check: { external, nofollow } }, async (report, crawl) => ({
    ...(await reportLinks(crawl, report.unavailable)),
    failure: report.documents === 0 ? report.failure : undefined,
  }));
}
