import type { Counts, CrawlStatus } from '@qrawl/crawler';

const ORDER: (keyof Counts)[] = [
  'kept',
  'duplicate',
  'redirected',
  'sitemap',
  'noindex',
  'not-text',
  'disallowed',
  'blocked',
  'trap',
  'over-limit',
  'failed',
  'skipped',
  'queued',
];

/** `12 kept, 1 failed`. */
export function describeCounts(counts: Counts): string {
  return ORDER.flatMap((kind) => (counts[kind] ? `${counts[kind]} ${kind}` : [])).join(', ');
}

/** A line for each outcome, with its commonest reasons. */
export function outcomeLines({ outcomes, dropped }: CrawlStatus): string[] {
  return ORDER.filter((kind) => outcomes[kind] || kind === 'kept').map((kind) => {
    const groups = dropped.filter(({ outcome }) => outcome === kind);
    const reasons = groups
      .slice(0, 3)
      .map(({ reason, count }) => (groups.length > 1 ? `${reason} (${count})` : reason));
    if (groups.length > 3) reasons.push('...');
    return `${String(outcomes[kind] ?? 0).padStart(7)}  ${kind.padEnd(10)}  ${reasons.join(', ')}`.trimEnd();
  });
}
