import * as z from 'zod/mini';
import { crawlOptionsSchema } from '../engine/options.js';
import { flag, flagOf, seconds } from '../flags.js';

const {
  folder,
  refresh,
  acceptLosses,
  retryFailed,
  onPage,
  text,
  content,
  remove,
  select,
  followOnly,
  executor,
  ...shared
} = crawlOptionsSchema.shape;

/** A link check takes a crawl's options, less those about what is kept. */
export const checkOptionsSchema = z.strictObject({
  external: flag(z._default(z.boolean(), true), {
    usage: '--external',
    help: 'check links to other hosts',
    opposite: 'skip links to other hosts',
  }),
  nofollow: flag(z._default(z.boolean(), false), { usage: '--nofollow', help: 'check links marked nofollow too' }),
  ...shared,
  sitemaps: flag(z._default(z.boolean(), false), {
    usage: '--sitemaps',
    help: 'also start from the sitemaps that robots.txt names',
  }),
  // Someone is usually waiting for a link check.
  patience: flag(z._default(seconds(0), 5), flagOf(shared.patience)!),
});

export type CheckOptions = z.input<typeof checkOptionsSchema>;
