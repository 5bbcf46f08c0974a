import { counted } from '@qrawl/errors';
import { pathOf } from '../urls/normalize.js';
import { globsOf, type PatternCount, PatternCounter, totalOf } from './patterns.js';
import type { Tables } from './tables.js';

/** A judgment: enough visits to show a pattern, and at one a second early enough to act on. Later looks come at its doublings. */
const FIRST_LOOK = 100;
/** A judgment: an exclusion that would save fewer requests is not worth stopping the crawl for. */
const LEAST_QUEUED = 100;
/** How many of the latest visits, and of the URLs next in line, a look takes in. */
const SAMPLE = 1000;
/** A judgment: a pattern of views may match this share of plain pages, as `/repo/commit/**` matches `/repo/commit/`. */
const MOST_PLAIN = 0.02;
const COMMIT_HASH = /\b[\da-f]{40,64}\b/;

interface Watch {
  seeds: string[];
  exclude: readonly string[];
  onNote(note: string): void;
}

/**
 * Whether a URL asks for one view or version among many, and is not simply a page. In `/doku.php?id=start`, and in
 * `?p=12` on a seed's own path, the first parameter only names the page.
 */
function isView(url: string, seedPaths: Set<string>): boolean {
  const path = pathOf(url);
  const parameters = url.split('?')[1]?.split(/[&;]/).length ?? 0;
  const naming = path.endsWith('/') && !seedPaths.has(path) ? 0 : 1;
  return parameters > naming || COMMIT_HASH.test(url);
}

/** The narrowest glob that matches most of these URLs, and hardly anything but views. */
export function dominantPattern(seeds: string[], visited: string[], queued: string[]): PatternCount | undefined {
  const counter = new PatternCounter(seeds);
  for (const url of visited) counter.add(url, 'kept');
  for (const url of queued) counter.add(url, 'queued');
  const seedPaths = new Set(seeds.map(pathOf));
  const urls = [...visited, ...queued];
  const majorities = counter.ranked().filter((count) => totalOf(count) > urls.length / 2);
  const plain = majorities.length > 0 ? urls.filter((url) => !isView(url, seedPaths)).map(globsOf) : [];
  const ofViews = majorities.filter(
    (count) => plain.filter((globs) => globs.has(count.glob)).length <= totalOf(count) * MOST_PLAIN,
  );
  return ofViews.find((count) => totalOf(count) === totalOf(ofViews.at(-1)!));
}

async function nextInLine(tables: Tables): Promise<string[]> {
  const urls: string[] = [];
  for await (const entries of tables.scan<string>('queue')) {
    if (urls.push(...entries.map(([, url]) => url)) >= SAMPLE) break;
  }
  return urls.slice(0, SAMPLE);
}

function describe({ glob, queued }: PatternCount, exclude: readonly string[]): string {
  // Globs that are given take the place of the stored ones.
  const flags = [...exclude, glob].map((one) => `--exclude '${one.replaceAll("'", "'\\''")}'`);
  return (
    `Most of this crawl's URLs match ${glob}, with at least ${counted(queued, 'such URL')} still queued. ` +
    `If you do not want such pages, stop and run: qrawl crawl ${flags.join(' ')}`
  );
}

/** Gives a function to call with each visited URL. It says, once, when views of one pattern take over the crawl. */
export function watchForDominantPattern(
  tables: Tables,
  { seeds, exclude, onNote }: Watch,
): (url: string) => Promise<void> {
  const latest: string[] = [];
  let visits = 0;
  let nextLook = FIRST_LOOK;
  let hasSpoken = false;
  return async (url) => {
    latest[visits++ % SAMPLE] = url;
    if (hasSpoken || visits < nextLook) return;
    nextLook *= 2;
    const pattern = dominantPattern(seeds, latest, await nextInLine(tables));
    if (hasSpoken || pattern === undefined || pattern.queued < LEAST_QUEUED) return;
    hasSpoken = true;
    onNote(describe(pattern, exclude));
  };
}
