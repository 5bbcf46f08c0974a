// Sums up many URLs by the globs that they match, in a form that --exclude takes.
import { pathOf } from '../urls/normalize.js';

export interface PatternCount {
  glob: string;
  kept: number;
  queued: number;
}

/** What a glob can hold as it is, and a shell within single quotes. */
const PLAIN = /^[\w.~%:@=,-]+$/;
/** A value that chooses a view, as in `do=edit`, and is no id. */
const KEYWORD = /^[a-z_]+$/i;

/** A judgment: folders below this say little about what kind of page a URL is. */
const DEEPEST_FOLDER = 5;
/** Bounds memory. Past it the rarest globs are forgotten, so a count may be a little low. */
const MOST_GLOBS = 50_000;

/** The globs for a URL's folders and parameters. Each matches the URL. */
export function globsOf(url: string): Set<string> {
  const globs = new Set<string>();
  const folders = pathOf(url).split('/').slice(1, -1).slice(0, DEEPEST_FOLDER);
  let prefix = '';
  for (const folder of folders) {
    if (!PLAIN.test(folder)) break;
    prefix += `/${folder}`;
    globs.add(`${prefix}/**`).add(`*/${folder}/*`);
  }
  const query = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
  for (const parameter of query.split(/[&;]/)) {
    const [name, ...value] = parameter.split('=');
    if (value.length === 0 || !PLAIN.test(name)) continue;
    globs.add(`*[?&;]${name}=*`);
    if (KEYWORD.test(value.join('='))) globs.add(`*[?&;]${parameter}{,[&;]*}`);
  }
  return globs;
}

export const totalOf = ({ kept, queued }: PatternCount) => kept + queued;

export class PatternCounter {
  readonly #counts = new Map<string, PatternCount>();
  /** A glob that matches a seed describes the crawl, and no part of it. */
  readonly #seedGlobs: Set<string>;

  constructor(seeds: string[]) {
    this.#seedGlobs = new Set(seeds.flatMap((seed) => [...globsOf(seed)]));
  }

  add(url: string, kind: 'kept' | 'queued'): void {
    for (const glob of globsOf(url)) {
      if (this.#seedGlobs.has(glob)) continue;
      if (!this.#counts.has(glob)) this.#counts.set(glob, { glob, kept: 0, queued: 0 });
      this.#counts.get(glob)![kind]++;
    }
    if (this.#counts.size > MOST_GLOBS) {
      for (const { glob } of this.ranked().slice(MOST_GLOBS / 2)) this.#counts.delete(glob);
    }
  }

  /** The commonest first. Among equals, a path comes before a part of one, and a longer glob before a shorter. */
  ranked(): PatternCount[] {
    const isPath = ({ glob }: PatternCount) => Number(glob.startsWith('/'));
    return [...this.#counts.values()].sort(
      (a, b) => totalOf(b) - totalOf(a) || isPath(b) - isPath(a) || b.glob.length - a.glob.length,
    );
  }

  /** The globs that match most URLs. One that may be another name for the same URLs is left out. */
  commonest(most: number): PatternCount[] {
    const chosen: PatternCount[] = [];
    for (const count of this.ranked()) {
      if (chosen.length === most || totalOf(count) < 2) break;
      const folder = /^\*(\/.*\/)\*$/.exec(count.glob)?.[1];
      const repeats = ({ glob, kept, queued }: PatternCount) =>
        kept === count.kept && queued === count.queued && glob.includes(folder ?? count.glob.replace(/\*+$/, ''));
      if (!chosen.some(repeats)) chosen.push(count);
    }
    return chosen;
  }
}
