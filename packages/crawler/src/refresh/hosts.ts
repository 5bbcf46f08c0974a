// When pages turn into one page, or most of a host's pages fail, the likely cause is a login, an outage or a ban, and not
// that the pages are gone.
import type { Revisit } from '../store/revisits.js';
import type { Tables } from '../store/tables.js';
import { hostOf, originOf, pathOf } from '../urls/normalize.js';
import { type Ending, endingOf } from './endings.js';

/** A host on which some of a refresh was not believed. */
export interface HeldHost {
  host: string;
  /** Its stored pages that were asked for. */
  revisited: number;
  /** Those that failed or turned into the same page, and so stay as they were. */
  held: number;
  /** What became of most of those, such as `failed: HTTP 403`. */
  reason: string;
  /** A glob that matches them, for `acceptLosses`. */
  pattern: string;
  /** It lost most of its pages, which fails the run. */
  hasLostMost: boolean;
}

export interface Hold {
  summary: HeldHost;
  /** The pages that stay as they were. */
  urls: string[];
  /** The signatures of what it shows in place of several pages. */
  standIns: string[];
  /** It shows one page in place of most, so nothing that it showed is believed. */
  isClosed: boolean;
}

/** The largest group comes first. */
function groupedBy(endings: Ending[], keyOf: (ending: Ending) => string): Ending[][] {
  const groups = new Map<string, Ending[]>();
  for (const ending of endings) {
    const key = keyOf(ending);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(ending);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** Whether pages whose successors have one signature were different pages, and have been replaced by one. */
function haveBecomeOnePage(group: Ending[]): boolean {
  // A page that has taken in another is still itself.
  const targets = new Set(group.map(({ movedTo }) => movedTo));
  const successors = group.flatMap(({ url, successor }) =>
    targets.has(url) && !successor!.isUnrelated ? [] : successor!,
  );
  if (new Set(successors.map(({ before }) => before)).size < 2) return false;
  // Pages of figures have one signature too, but they keep their words and still differ.
  const unrelated = successors.filter(({ isUnrelated }) => isUnrelated);
  return unrelated.length > successors.length / 2 || new Set(successors.map(({ now }) => now)).size === 1;
}

/** A glob for the deepest folder that has all of these URLs, and no sign in its name that a glob or a shell would read. */
function folderGlobOf(urls: string[]): string {
  let [folder] = /^[\w.~%/-]*\//.exec(pathOf(urls[0]))!;
  while (!urls.every((url) => pathOf(url).startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return `${originOf(urls[0])}${folder}*`;
}

function holdOn(host: string, revisited: number, endings: Ending[]): Hold | undefined {
  const succeeded = endings.filter(({ successor }) => successor);
  const merged = groupedBy(succeeded, ({ successor }) => successor!.signature).filter(haveBecomeOnePage);
  const diverted = succeeded.filter(({ successor }) => successor!.isDetour && successor!.isUnrelated);
  const doubted = new Set([...merged.flat(), ...diverted]);
  const lost = endings.filter((ending) => ending.isFailure || doubted.has(ending));
  // One page is no evidence about its host.
  const hasLostMost = lost.length >= 2 && lost.length > revisited / 2;
  const isClosed = hasLostMost && lost.some(({ isFailure }) => !isFailure);
  const isHeld = (ending: Ending) =>
    isClosed || doubted.has(ending) || (hasLostMost && (ending.isFailure || ending.movedTo !== undefined));
  const held = endings.filter(isHeld);
  if (held.length === 0) return undefined;
  const urls = held.map(({ url }) => url);
  const [[first, second]] = groupedBy(lost.filter(isHeld), ({ successor, reason }) => successor?.signature ?? reason);
  const reason = !second && first.movedTo ? `a redirect to ${first.movedTo}` : first.reason;
  const summary = { host, revisited, held: urls.length, reason, pattern: folderGlobOf(urls), hasLostMost };
  return { summary, urls, standIns: merged.map(([{ successor }]) => successor!.signature), isClosed };
}

/** What is not to be believed of a refresh, host by host. The pages that `isAccepted` picks are taken at their word. */
export async function findHolds(tables: Tables, isAccepted: (url: string) => boolean): Promise<Hold[]> {
  const hosts = new Map<string, { revisited: number; endings: Ending[] }>();
  for await (const entries of tables.scan<Revisit>('revisits')) {
    for (const [url, revisit] of entries) {
      const { serial, outcome } = revisit.before;
      if (serial === undefined || outcome?.kind !== 'kept') continue;
      const host = hosts.get(hostOf(url)) ?? { revisited: 0, endings: [] };
      hosts.set(hostOf(url), host);
      host.revisited++;
      const ending = isAccepted(url) ? undefined : endingOf(tables, url, revisit);
      if (ending) host.endings.push(ending);
    }
  }
  return [...hosts].flatMap(([host, { revisited, endings }]) => holdOn(host, revisited, endings) ?? []);
}
