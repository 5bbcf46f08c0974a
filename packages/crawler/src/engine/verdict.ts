import { outcomeDetail } from '../frontier/outcome.js';
import type { CrawlReader } from '../store/reader.js';
import type { CrawlReport } from './options.js';

/** Why a finished run counts as failed, in one sentence. A few dead pages or hosts among live ones are no failure. */
export function failureOf(report: CrawlReport, crawl: CrawlReader): string | undefined {
  const lost = report.unavailable.find(({ wasLost }) => wasLost);
  if (lost) return `Lost ${lost.host}: ${lost.reason}. Its pages stay queued, so run the command again to resume.`;
  const [unreached] = report.unavailable;
  if (unreached && report.visited === 0) {
    return `Cannot ${unreached.kind === 'silent' ? 'reach' : 'crawl'} ${unreached.host}: ${unreached.reason}.`;
  }
  if (report.documents > 0) return undefined;
  for (const seed of crawl.seeds) {
    const outcome = crawl.destination(seed)?.outcome;
    if (outcome?.kind === 'disallowed') return `Cannot crawl ${seed}: its robots.txt forbids it.`;
    if (outcome?.kind === 'not-text') return `Cannot crawl ${seed}: it is ${outcome.reason}, not a page.`;
    if (outcome && ['failed', 'over-limit', 'blocked'].includes(outcome.kind)) {
      return `Cannot crawl ${seed}: ${outcomeDetail(outcome)}.`;
    }
  }
  return unreached && `Cannot reach ${unreached.host}: ${unreached.reason}.`;
}
