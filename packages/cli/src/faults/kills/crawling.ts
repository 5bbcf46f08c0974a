import assert from 'node:assert/strict';
import { article, serveSite } from '@qrawl/testing';
import { type Workplace, workplace } from '../workplace.js';
import { killAfter, millisecondsOf, moments, type Scenario } from './scenario.js';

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

export const killCrawling: Scenario = async (plan) => {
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
