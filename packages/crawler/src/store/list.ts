import { unknownName } from '@qrawl/errors';
import { OUTCOME_KINDS, type Outcome, type OutcomeKind } from '../outcome.js';
import type { CrawlReader } from './reader.js';

export interface ListedUrl {
  url: string;
  /** Why it has this outcome. For an alias, the URL that it stands for, and for a kept page, what its text lacks. */
  reason?: string;
  /** The page, sitemap or redirect by which it is nearest to a seed. A seed has none. */
  linkedFrom?: string;
}

const LISTS = [...OUTCOME_KINDS, 'queued'];

function reasonOf(outcome: Outcome | undefined): string | undefined {
  if (outcome?.kind === 'kept') return outcome.omission;
  if (outcome?.kind === 'duplicate') return `of ${outcome.of}`;
  if (outcome?.kind === 'redirected') return `to ${outcome.to}`;
  return outcome && 'reason' in outcome ? outcome.reason : undefined;
}

/** Every URL with this outcome, in byte order. `queued` gives those that wait for their first visit. */
export async function* listUrls(crawl: CrawlReader, kind: OutcomeKind | 'queued'): AsyncGenerator<ListedUrl> {
  if (!LISTS.includes(kind)) throw unknownName('outcome', kind, LISTS);
  for await (const { url, outcome, parent } of crawl.entries()) {
    if ((outcome?.kind ?? 'queued') === kind) yield { url, reason: reasonOf(outcome), linkedFrom: parent };
  }
}
