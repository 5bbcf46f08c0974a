import type { Fingerprint } from '../pages/fingerprint.js';
import { bandsOf, compareSketches } from '../pages/sketch.js';
import type { CrawlState, UrlRecord } from './records.js';
import { serialKey, type Tables } from './tables.js';
import { areVariants, type Print } from './variants.js';

/*
 * Two pages are joined when they are copies, or nearly, or one names the other as canonical. That test is symmetric
 * and a group is all that is joined, so groups do not depend on the order of arrival. Nor does the choice of each
 * group's representative, which is the least member in a fixed order.
 */
interface Membership {
  /** A better member. The representative has none. */
  under?: string;
  /** 2 if another member names it as canonical, 1 if only it does. */
  standing?: number;
}

const NEAR_RESEMBLANCE = 0.92;
/** Many sites name their front page as every page's canonical, so the claim is believed only of a like text. */
const CANONICAL_CONTAINMENT = 0.75;
/** Bounds the comparisons for one page on a site where thousands are alike. */
const BUCKET_SIZE = 16;

const membership = (tables: Tables, url: string) => tables.get<Membership>('groups', url) ?? {};

/** The page that is kept for this one, which may be itself. */
export function representativeOf(tables: Tables, url: string): string {
  let member = url;
  for (let { under } = membership(tables, url); under !== undefined; { under } = membership(tables, under))
    member = under;
  return member;
}

function fingerprintAt(tables: Tables, url: string): Print | undefined {
  const serial = tables.get<UrlRecord>('urls', url)?.serial;
  if (serial === undefined) return undefined;
  const print = tables.get<Fingerprint>('prints', serialKey(serial));
  return print && { ...print, url, serial };
}

/** Adds a page to a bucket, and gives those that were there. */
function enter(tables: Tables, bucket: string, url: string, size = BUCKET_SIZE): string[] {
  const members = tables.get<string[]>('buckets', bucket) ?? [];
  if (members.length < size) tables.put('buckets', bucket, [...members, url]);
  return members;
}

/** Gives the pages that may be near copies. Most titles are unique, so bands are entered only once a title repeats. */
function enterBands(tables: Tables, url: string, print: Fingerprint): string[] {
  const enterEach = (page: string, { label, sketch }: Fingerprint) =>
    bandsOf(sketch).flatMap((band) => enter(tables, `~${label}${band.toString(36)}`, page));
  const namesakes = enter(tables, `"${print.label}`, url, 2);
  if (namesakes.length === 0) return [];
  // A refresh may have taken that page away.
  const first = namesakes.length === 1 ? fingerprintAt(tables, namesakes[0]) : undefined;
  if (first) enterEach(namesakes[0], first);
  return enterEach(url, print);
}

/** The earlier pages that this one is joined to, and the pages that this makes canonical. */
function findCopies(tables: Tables, print: Print): { copies: string[]; named: string[] } {
  const { url } = print;
  const isLike = (page: string) => {
    const other = fingerprintAt(tables, page);
    return other && compareSketches(print.sketch, other.sketch).containment >= CANONICAL_CONTAINMENT;
  };
  const isNear = (page: string) => {
    const other = fingerprintAt(tables, page);
    if (other === undefined || compareSketches(print.sketch, other.sketch).resemblance < NEAR_RESEMBLANCE) return false;
    return !areVariants(tables, print, other);
  };
  const exact = enter(tables, `=${print.exact}`, url, 1);
  const near = [...new Set(enterBands(tables, url, print))].filter(isNear);
  const claimants = (tables.get<string[]>('buckets', `>${url}`) ?? []).filter(isLike);
  const copies = [...exact, ...near, ...claimants];
  const named = claimants.length > 0 ? [url] : [];
  const { canonical = url } = print;
  if (canonical !== url) {
    enter(tables, `>${canonical}`, url, 16 * BUCKET_SIZE);
    if (isLike(canonical)) named.push(canonical);
  }
  return { copies: [...copies, ...named], named };
}

interface Joined {
  representative: string;
  /** Whether the representative is a new document. */
  isNew: boolean;
  /** The pages that it was joined to. */
  copies: string[];
}

/** Puts a newly stored page in its group. */
export function joinGroup(tables: Tables, print: Print): Joined {
  const { url } = print;
  const { copies, named } = findCopies(tables, print);
  if (print.canonical === url) tables.put('groups', url, { standing: 1, ...membership(tables, url) });
  if (copies.length === 0) return { representative: url, isNew: true, copies };
  const before = copies.filter((copy) => copy !== url).map((copy) => representativeOf(tables, copy));
  const rivals = [...new Set([url, representativeOf(tables, url), ...named, ...before])]
    .map((member) => ({ member, standing: named.includes(member) ? 2 : (membership(tables, member).standing ?? 0) }))
    .sort((a, b) => b.standing - a.standing || a.member.length - b.member.length || (a.member < b.member ? -1 : 1));
  const representative = rivals[0].member;
  for (const { member, standing } of rivals) {
    tables.put('groups', member, member === representative ? { standing } : { standing, under: representative });
  }
  return { representative, isNew: !before.includes(representative), copies };
}

/** Groups all pages afresh if some have changed, as a group cannot lose a member. */
export async function regroupIfNeeded(tables: Tables, state: CrawlState): Promise<void> {
  if (!state.needsRegrouping) return;
  await tables.clear('groups');
  await tables.clear('buckets');
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, { serial }] of entries) {
      const print = serial === undefined ? undefined : tables.get<Fingerprint>('prints', serialKey(serial));
      if (print) joinGroup(tables, { ...print, url, serial: serial! });
    }
    await tables.commit();
  }
  state.needsRegrouping = false;
  tables.put('meta', 'state', state);
  await tables.commit();
}
