// Each scenario runs a command unbroken, and then again and again with `kill -9` at a random moment of that time.
import assert from 'node:assert/strict';
import { article, scratchFolder, serveSite } from '@qrawl/testing';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { copyOf, numberedTexts, type Workplace, workplace } from './workplace.js';

export interface KillPlan {
  kills: number;
  seed: number;
  /** 1 is a second or so of work. */
  scale: number;
}

/** Gives how many of the kills struck before the command had ended by itself. */
export type Scenario = (plan: KillPlan) => Promise<number>;

/** The first part of a command's time is Node starting, when a kill can harm nothing. */
const EARLIEST = 0.25;

/** One share of the time from each of `kills` equal stretches, so that even a few reach every phase. */
function moments({ kills, seed }: KillPlan): number[] {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return Array.from(
    { length: kills },
    (_, kill) => EARLIEST + ((1 - EARLIEST) * (kill + uniformFloat64(generator))) / kills,
  );
}

async function millisecondsOf(place: Workplace, args: string[]): Promise<number> {
  const started = performance.now();
  await place.output(...args);
  return performance.now() - started;
}

async function killAfter(
  ms: number,
  place: Workplace,
  args: string[],
): Promise<{ wasKilled: boolean; stderr: string }> {
  const { child, finished } = place.start(args);
  const timer = setTimeout(() => child.kill('SIGKILL'), ms);
  const { status, stderr } = await finished;
  clearTimeout(timer);
  assert(!status, stderr);
  return { wasKilled: status === null, stderr };
}

function killIndexing(args: string[]): Scenario {
  return async (plan) => {
    const count = 6000 * plan.scale;
    const before = workplace(
      scratchFolder({
        'old.tsv': numberedTexts(0, count / 4, 40, 'old'),
        'new.tsv': numberedTexts(count / 5, count, 40, 'new'),
        'topics.tsv': numberedTexts(0, 10, 3),
      }),
    );
    await before.output('index', 'old.tsv');
    const answerOf = (place: Workplace) => place.output('run', '--topics', 'topics.tsv');
    const unbroken = copyOf(before);
    const ms = await millisecondsOf(unbroken, args);
    const [oldAnswer, newAnswer] = await Promise.all([before, unbroken].map(answerOf));
    assert(oldAnswer !== newAnswer);

    let struck = 0;
    for (const share of moments(plan)) {
      const place = copyOf(before);
      const { wasKilled, stderr } = await killAfter(share * ms, place, args);
      const answer = await answerOf(place);
      const isConfirmed = /Indexed|The index has/.test(stderr);
      assert(answer === newAnswer || (answer === oldAnswer && !isConfirmed), 'the index is neither old nor new');
      await place.output(...args);
      assert((await answerOf(place)) === newAnswer, 'running again gave another index');
      assert.deepEqual(place.litter(), []);
      struck += Number(wasKilled);
    }
    return struck;
  };
}

/** A tree of pages, with a redirect, a copy and a broken link on every tenth. */
function treeSite(pages: number): ReturnType<typeof serveSite> {
  const page = (number: number): string => {
    const children = [1, 2, 3].map((child) => 3 * number + child).filter((child) => child < pages);
    const odd = number % 10 === 0 ? ['moved', 'copy', 'gone'].map((kind) => `/${kind}/${number}`) : [];
    return article(`page ${number}`, [...children.map((child) => `/page/${child}`), ...odd]);
  };
  return serveSite({
    '*'({ url }) {
      const [, kind, number] = url!.split('/');
      if (kind === 'moved') return { status: 301, headers: { location: `/page/${number}` } };
      return kind === 'gone' ? { status: 404 } : page(Number(number));
    },
  });
}

async function crawledPages(place: Workplace): Promise<string> {
  return (await place.output('export')).replace(/"fetchedAt":"[^"]*"/g, '');
}

const killCrawling: Scenario = async (plan) => {
  const site = await treeSite(150 * plan.scale);
  try {
    const args = ['crawl', `${site.origin}/page/0`, '--delay', '0', '--verbose'];
    const unbroken = workplace();
    const ms = await millisecondsOf(unbroken, args);
    const expected = await crawledPages(unbroken);

    let struck = 0;
    for (const share of moments(plan)) {
      const place = workplace();
      const { wasKilled, stderr } = await killAfter(share * ms, place, args);
      const confirmed = new Set(stderr.match(/(?<=^http:\/\/[^/]+)\/(page|copy|gone)\S+(?= {2})/gm));
      site.log.length = 0;
      await place.output(...args);
      assert.deepEqual(
        site.paths().filter((path) => confirmed.has(path)),
        [],
        'confirmed pages were lost',
      );
      assert((await crawledPages(place)) === expected, 'the resumed crawl has other pages');
      assert.deepEqual(place.litter(), []);
      struck += Number(wasKilled);
    }
    return struck;
  } finally {
    await site.close();
  }
};

export const SCENARIOS: Record<string, Scenario> = {
  crawl: killCrawling,
  index: killIndexing(['index', 'new.tsv', '--force']),
  'index --append': killIndexing(['index', 'new.tsv', '--append']),
};
