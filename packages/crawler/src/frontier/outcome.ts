/** How a URL ended. */
export type Outcome =
  | { kind: 'kept' }
  | { kind: 'duplicate'; of: string }
  | { kind: 'redirected'; to: string }
  | { kind: 'sitemap' }
  | { kind: Dropped; reason: string };

type Dropped =
  /** The page asks not to be indexed. Its links still count. */
  | 'noindex'
  | 'not-text'
  /** Past the limit on size, time or redirects. */
  | 'over-limit'
  | 'failed'
  /** By robots.txt. */
  | 'disallowed'
  /** A local address, named by a public page. */
  | 'blocked'
  | 'trap'
  /** By the crawl's scope, depth or globs. */
  | 'skipped';

export type OutcomeKind = Outcome['kind'];

/** The part of an outcome that its kind does not say. */
export function outcomeDetail(outcome: Outcome): string {
  if (outcome.kind === 'duplicate') return `of ${outcome.of}`;
  if (outcome.kind === 'redirected') return `to ${outcome.to}`;
  return 'reason' in outcome ? outcome.reason : '';
}
