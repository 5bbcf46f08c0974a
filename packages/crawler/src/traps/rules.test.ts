import { expect, it } from 'vitest';
import { patternOf } from '../urls/families.js';
import { matchGlobs } from '../urls/globs.js';
import { countAfter, countersOf, verdictOf } from './counts.js';
import { Novelty } from './novelty.js';
import { SeenHashes } from './seen-hashes.js';

/** How many pages a chain yields before it is set aside, up to 100,000. */
function pagesFetched(noveltyAt, urlAt = (at) => `http://a.test/${at}`) {
  const counts = new Map();
  const countOf = ({ key }) => counts.get(key) ?? 0;
  for (let at = 1; at < 100_000; at++) {
    const counters = countersOf(urlAt(at), noveltyAt(at - 1), undefined);
    if (verdictOf(counters, countOf) === 'set-aside') return at - 1;
    for (const counter of counters) counts.set(counter.key, countAfter(counter, countOf(counter), noveltyAt(at), 1));
  }
  return Number.POSITIVE_INFINITY;
}

const freshEvery = (pages) => (at) => (at % pages === 0 ? Novelty.fresh : Novelty.barren);

it('ends a trap with a counter in its text at the backstop', () => {
  expect(pagesFetched(() => Novelty.varied)).toBe(7500);
});

it('ends such a trap whose URLs are all of different families', () => {
  const named = (at) => `http://a.test/${`${at}`.replace(/\d/g, (digit) => 'kqxzwvbgjy'[digit])}`;
  expect(pagesFetched(() => Novelty.varied, named)).toBe(50_000);
});

it('ends a trap on a busy site, which shows something new on every hundredth page', () => {
  expect(pagesFetched(freshEvery(100))).toBeLessThan(10_000);
});

it('never ends a series in which every tenth page is new', () => {
  expect(pagesFetched(freshEvery(10))).toBe(Number.POSITIVE_INFINITY);
});

it('forgets what it has not met for long, and keeps hosts apart', () => {
  const seen = new SeenHashes();
  expect([8, 8, 16].map((salt) => seen.addAll(salt, [-1, -2]))).toEqual([true, false, true]);
  for (let hash = 0; hash < 600_000; hash += 1000) {
    seen.addAll(8, [-1, ...Array.from({ length: 1000 }, (_, step) => hash + step)]);
  }
  expect([-1, -2].map((hash) => seen.addAll(8, [hash]))).toEqual([false, true]);
});

it.each([
  ['/calendar?year=2030&month=1', '/calendar?*'],
  ['/events/2030/01/', '/events/*'],
  ['/docs/more/more/more/', '/docs/more/*'],
  ['/(S(a1b2))/page', '/*'],
  ['/?page=900', '/?*'],
])('gives %s the pattern %s, which matches it', async (address, pattern) => {
  const url = new URL(address, 'http://a.test:81').href;
  expect(patternOf(url)).toBe(`http://a.test:81${pattern}`);
  expect((await matchGlobs([patternOf(url)]))(url)).toBe(true);
});
