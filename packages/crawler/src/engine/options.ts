// The command line loads this file for its flags whenever it starts, so it imports only types from the rest of the crawler.
import { InputError, type Progress } from '@qrawl/errors';
import * as z from 'zod/mini';
import type { Network } from '../fetch/address-book.js';
import type { Fetcher } from '../fetch/fetcher.js';
import { callback, flag, globs, wholeNumber } from '../flags.js';
import type { Outcome } from '../outcome.js';
import { settingsSchema } from '../settings.js';
import type { Page } from '../store/page.js';
import type { CrawlSpec, Executor } from './executor.js';

/** A page as the crawl finds it. A better copy may come later, and make this one an alias. */
export interface CrawledPage extends Page {
  html: string;
}

/** One URL's outcome, and the figures of this run so far. `done` counts the URLs visited. */
export interface CrawlProgress extends Progress {
  url: string;
  outcome: Outcome;
  status?: number;
  errors: number;
  queued: number;
}

/** Reads `Name: value`. The error never repeats the line, which may hold a secret. */
export function readHeader(line: string, earlier: Record<string, string> = {}): Record<string, string> {
  const colon = line.indexOf(':');
  if (colon < 1) throw new InputError("A --header needs a name and a colon, as in 'Accept-Language: en'.");
  return { ...earlier, [line.slice(0, colon).trim()]: line.slice(colon + 1).trim() };
}

/** The stored settings, and the options that hold for one run only. */
export const crawlOptionsSchema = z.strictObject({
  /** They join those of the crawl in `folder`. With none, that crawl resumes. */
  seeds: z.optional(
    z.union([z.string(), z.readonly(z.array(z.string()))], { error: 'must be a URL or a list of them' }),
  ),
  /** What relative seeds are resolved against. */
  baseUrl: z.optional(z.string()),
  /** Where the crawl is stored, such as `qrawl-data/crawl`. By default a temporary folder, removed at the end. */
  folder: z.optional(z.string()),
  ...settingsSchema.shape,
  headers: flag(z.optional(z.record(z.string(), z.string())), {
    usage: '--header <line>',
    help: "send 'Name: value' to the seeds' origins; never stored; may be repeated",
    read: readHeader,
  }),
  refresh: flag(z.optional(z.boolean()), {
    usage: '--refresh',
    help: 'revisit fetched pages, with conditional requests',
  }),
  acceptLosses: flag(globs(), {
    usage: '--accept-losses <glob>',
    help: 'refresh, and believe that pages which match are gone or replaced, however many',
  }),
  retryFailed: flag(z.optional(z.boolean()), { usage: '--retry-failed', help: 'try failed pages again' }),
  threads: flag(z.optional(wholeNumber(1)), {
    usage: '--threads <n>',
    help: 'threads that parse (default: the cores less one, at most 4)',
  }),
  /** Stops the crawl cleanly. The call then rejects with the signal's reason. */
  signal: z.optional(
    z.custom<AbortSignal>((value) => value instanceof AbortSignal, { error: 'must be an AbortSignal' }),
  ),
  /** Called for one page at a time, and the crawl waits for it. If it throws, the crawl stops; a resume repeats the page. */
  onPage: callback<(page: CrawledPage) => unknown>(),
  onProgress: callback<(progress: CrawlProgress) => void>(),
  /** Told of long waits, and of anything else that a person watching would wonder about. */
  onNote: callback<(message: string) => void>(),
  /** Makes every request in place of qrawl's own HTTP client. */
  fetcher: z.optional(
    z.custom<Fetcher>((value) => typeof (value as Fetcher | null)?.fetch === 'function', {
      error: 'must be an object with a fetch method',
    }),
  ),
  /** Stands in for DNS and the address rule, in tests. */
  network: z.optional(z.custom<Network>()),
  /** Has the fetching done somewhere else, as a cluster does. */
  executor: callback<(plan: CrawlSpec) => Promise<Executor>>(),
});

export type CrawlOptions = z.input<typeof crawlOptionsSchema>;
