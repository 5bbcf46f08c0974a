import { article, serveSite } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crawled } from '../engine/trial.js';
import { matchGlobs } from '../urls/globs.js';
import { normalizeUrl } from '../urls/normalize.js';
import { dominantPattern } from './dominance.js';
import { globsOf } from './patterns.js';

it('gives only globs that match the URL they came from', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab1.,:@=~_-+!(*[é '), minLength: 1, maxLength: 4 });
  const parts = fc.tuple(fc.array(word, { maxLength: 4 }), fc.array(fc.tuple(word, word), { maxLength: 3 }));
  for (const [folders, parameters] of fc.sample(parts, { seed: 1, numRuns: 500 })) {
    const query = parameters.map((pair) => pair.join('=')).join('&');
    const url = normalizeUrl(`http://a.test/${folders.join('/')}${query && `?${query}`}`);
    for (const glob of globsOf(url)) expect((await matchGlobs([glob]))(url), `${glob} ${url}`).toBe(true);
  }
});

it('tells a keyword from a longer one, and a parameter from the end of another', async () => {
  const matches = await matchGlobs([[...globsOf('http://a.test/?a=commit')].at(-1)]);
  const queries = ['p=x;a=commit;h=1', 'a=commit', 'a=commitdiff', 'data=commit'];
  expect(queries.map((query) => matches(`http://a.test/git/?${query}`))).toEqual([true, true, false, false]);
});

it('names the pattern that dominates a crawl, with an exclusion that ends it', async () => {
  const commits = Array.from({ length: 300 }, (_, number) => `/repo/commit/?id=${number}`);
  const site = await serveSite({
    '/': article('front', ['/repo/about/', '/repo/log/', ...commits, '/repo/tree/']),
    '*': ({ url }) => article(url),
  });
  const notes = [];
  const { folder, report } = await crawled(site, { maxPages: 110, onNote: (note) => notes.push(note) });
  expect(notes).toEqual([
    expect.stringMatching(/^Most of this crawl's URLs match .* --exclude '\/repo\/commit\/\*\*'$/),
  ]);
  expect(report.patterns).toContainEqual({ glob: '/repo/commit/**', kept: 107, queued: 193 });
  const resumed = await crawled(site, { folder, maxPages: 1000, exclude: ['/repo/commit/**'] });
  expect(resumed.report).toMatchObject({ visited: 1, queued: 0 });
});

it.each([
  ['a tree of pages', (at) => `/docs/guide/${at}.html`, undefined],
  ['products by number', (at) => `/shop/product.php?id=${at}`, undefined],
  ['posts by number', (at) => `/?p=${at}`, undefined],
  ['a tree with a few views', (at) => `/docs/${at}/${at % 3 ? '' : '?print=1'}`, undefined],
  ["a wiki's revisions", (at) => `/wiki/doku.php?id=p${at >> 3}${at % 8 ? `&rev=${at}` : ''}`, '*[?&;]rev=*'],
  [
    "a wiki's mixed views",
    (at) => `/doku.php?id=p${at >> 2}${['', '&rev=1', '&do=edit', '&idx=a'][at % 4]}`,
    undefined,
  ],
  ['sorted listings', (at) => `/pub/${at >> 2}/${at % 4 ? `?C=${at % 4}` : ''}`, '*[?&;]C=*'],
  ['commits', (at) => `/jo/tool/commit/${`${at}`.padStart(40, 'f')}`, '/jo/tool/commit/**'],
])('advises only against views, on a site of %s', (_, addressOf, glob) => {
  const urls = Array.from({ length: 400 }, (_, at) => `http://a.test${addressOf(at)}`);
  expect(dominantPattern(['http://a.test/'], urls.slice(0, 100), urls.slice(100))?.glob).toBe(glob);
});

it('counts every link of a page that has more than one batch holds', async () => {
  const links = Array.from({ length: 10_200 }, (_, number) => `/item/${number}`);
  const { report } = await crawled(await serveSite({ '/': article('front', links) }), { maxPages: 1 });
  expect(report.patterns).toEqual([{ glob: '/item/**', kept: 0, queued: 10_200 }]);
});
