/** How a URL ended. */
export type Outcome =
  // `omission` says what is missing from its text, as the scanned pages of a PDF are.
  | { kind: 'kept'; omission?: string }
  | { kind: 'duplicate'; of: string }
  | { kind: 'redirected'; to: string }
  | { kind: 'sitemap' }
  | { kind: Dropped; reason: string };

type Dropped = Exclude<OutcomeKind, 'kept' | 'duplicate' | 'redirected' | 'sitemap'>;

export const OUTCOME_KINDS = [
  'kept',
  'duplicate',
  'redirected',
  'sitemap',
  // It matches `followOnly`, and was fetched for its links.
  'followed',
  // The page asks not to be indexed. Its links still count.
  'noindex',
  'not-text',
  // A PDF or Word file that is scanned, encrypted or broken.
  'unreadable',
  // By robots.txt.
  'disallowed',
  // A local address, named by a public page.
  'blocked',
  'trap',
  // Past the limit on size, time, markup or redirects.
  'over-limit',
  'failed',
  // Its stored copy cannot be read, and the next run fetches it again.
  'damaged',
  // It needs a browser, and the next run takes it again.
  'unrendered',
  // By the crawl's scope, depth or globs, or by nofollow.
  'skipped',
] as const;

export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** `kept`, `redirected to URL`, `failed: HTTP 404`. */
export function describeOutcome(outcome: Outcome | undefined): string {
  if (outcome === undefined) return 'queued';
  if (outcome.kind === 'kept' && outcome.omission) return `kept: ${outcome.omission}`;
  if (outcome.kind === 'duplicate') return `duplicate of ${outcome.of}`;
  if (outcome.kind === 'redirected') return `redirected to ${outcome.to}`;
  return 'reason' in outcome ? `${outcome.kind}: ${outcome.reason}` : outcome.kind;
}
