import { counted } from '@qrawl/errors';
import { describeHeldHost } from '../refresh/conclude.js';
import type { CrawlReader } from '../store/reader.js';
import type { DroppedUrls } from '../store/status.js';
import type { CrawlReport, UnavailableHost } from './report.js';

function describeUnreached({ host, reason, kind }: UnavailableHost, seeds: string[]): string {
  if (kind === 'closed') return `Cannot crawl ${host}: ${reason}.`;
  const mayLackHttps = /refused|speak/.test(reason) && seeds.some((seed) => seed.startsWith(`https://${host}/`));
  return `Cannot reach ${host}: ${reason}${mayLackHttps ? ', so try the seed with http://' : ''}.`;
}

function describeWaiting({ count, examples, reason }: DroppedUrls): string {
  return (
    `Cannot render ${counted(count, 'page')} that scripts build, such as ${examples[0]}: ${reason}. ` +
    'Install Chrome, Edge or Chromium, or name one in QRAWL_CHROMIUM, and run the command again. ' +
    'With --render never, such pages are read as they are sent.'
  );
}

/** Why a finished run counts as failed, in one sentence. A few dead pages or hosts among live ones are no failure. */
export function failureOf(report: CrawlReport, crawl: CrawlReader): string | undefined {
  const lost = report.unavailable.find(({ wasLost }) => wasLost);
  if (lost) return `Lost ${lost.host}: ${lost.reason}. Its pages stay queued, so run the command again to resume.`;
  const heldHosts = report.refresh?.heldHosts.filter(({ hasLostMost }) => hasLostMost) ?? [];
  if (heldHosts.length > 0) return heldHosts.map(describeHeldHost).join(' ');
  const waiting = report.dropped.find(({ outcome }) => outcome === 'unrendered');
  if (waiting) return describeWaiting(waiting);
  const [unreached] = report.unavailable;
  if (unreached && report.visited === 0) return describeUnreached(unreached, crawl.seeds);
  if (report.documents > 0) return undefined;
  for (const seed of crawl.seeds) {
    const outcome = crawl.destination(seed)?.outcome;
    if (outcome?.kind === 'disallowed')
      return `Cannot crawl ${seed}: its robots.txt forbids it. If the site is yours, add --ignore robots.`;
    if (outcome?.kind === 'not-text') return `Cannot crawl ${seed}: it is ${outcome.reason}, not a page.`;
    if (outcome?.kind === 'noindex' || outcome?.kind === 'followed') continue;
    if (outcome && 'reason' in outcome) return `Cannot crawl ${seed}: ${outcome.reason}.`;
  }
  return unreached && describeUnreached(unreached, crawl.seeds);
}
