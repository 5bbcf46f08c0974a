import { hash } from 'node:crypto';
import { article, prose, serveSite } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { crawled } from '../engine/trial.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const page = (title, body, links) =>
  `<title>${title}</title><p>${body}</p>${links.map((to) => `<a href="${to}">more</a>`).join(' ')}`;
const wordFor = (number) => `${number}`.replace(/\d/g, (digit) => 'kqxzwvbgjy'[digit]).padStart(10, 'u');
const numberIn = (url) => Number(/\d+/.exec(url) ?? 0);
const siteOf = (answer) => serveSite({ '*': ({ url }) => answer(url) });

describe('endless sites', () => {
  function calendar(url) {
    const [year = 2024, month = 5, day] = url.match(/\d+/g)?.map(Number) ?? [];
    const name = new Date(year, month - 1).toLocaleDateString('fi', { month: 'long' });
    const days = day ? [] : range(28).map((index) => `/cal/${year}/${month}/${index + 1}`);
    const near = [`${year + 1}/${month}`, `${year - 1}/${month}`, `${year}/${(month % 12) + 1}`];
    const text = `Ei tapahtumia. « ${year - 1} | ${year + 1} »`;
    return page(`${day ?? ''} ${name} ${year}`, text, [...days, ...near.map((path) => `/cal/${path}`)]);
  }
  let visitors = 0;
  const sessions = (spell) => (url) => {
    const id = `a1${hash('sha1', `${++visitors}`).slice(0, 14)}`;
    const links = range(10).map((at) => spell(wordFor(at), id));
    return `<p>${prose(/uuu\w+/.exec(url)?.[0] ?? 'home')}</p><nav>${links.map((to) => `<a href="${to}">go</a>`)}</nav>`;
  };

  it.each([
    ['a calendar in Finnish that branches into days', calendar, 1500],
    [
      'empty pages that promise one more',
      (url) => page('Posts', `Page ${numberIn(url)} of ${numberIn(url) + 1}`, [`/?page=${numberIn(url) + 1}`]),
      520,
    ],
    ['a new session id in each query', sessions((name, id) => `/${name}?k=${id}`), 400],
    ['a new session id in each path', sessions((name, id) => `/(S(${id}))/${name}`), 400],
    [
      '"not found" pages with relative links',
      (url) =>
        page(
          'Sorry',
          `No ${url}`,
          [...'abcdefgh'].map((name) => `${name}/`),
        ),
      520,
    ],
    [
      '"not found" pages with a menu of folders in one line',
      (url) => `<p>No ${url}. Try ${[...'abcdefghijkl'].map((name) => `<a href="${name}/">${name}</a>`).join(' ')}`,
      560,
    ],
    ['one page under ever new names', () => page('Home', prose('home'), [`/${wordFor(++visitors)}`]), 520],
  ])('ends %s', async (_, answer, mostRequests) => {
    const site = await siteOf(answer);
    const { report } = await crawled(site, { maxPages: 2000 });
    expect(site.paths().length).toBeLessThan(mostRequests);
    expect(report.outcomes.trap).toBeGreaterThan(0);
  });

  it('names what it set aside, leaves it so on resuming, and carries on when told to', async () => {
    const site = await siteOf((url) =>
      page('Law', 'Repealed.', numberIn(url) < 550 ? [`/law/${numberIn(url) + 1}`] : []),
    );
    const { report, folder } = await crawled(site);
    const pattern = `${site.origin}/law/*`;
    expect(report.setAside).toEqual([{ pattern, count: 1, example: `${site.origin}/law/502` }]);
    expect((await crawled(site, { folder })).report.visited).toBe(0);
    expect((await crawled(site, { folder, followTraps: [pattern] })).report.setAside).toEqual([]);
    expect(site.paths()).toHaveLength(551);
  });
});

describe('honest sites that look endless', () => {
  it.each([
    ['a picture', (at) => `<img src="/${at}.jpg">`],
    ['a number', (at) => `Level: ${5000 + 7 * at}`],
    ['a sidebar', (at) => `${prose('terms')}<aside>Town: ${wordFor(at)}</aside>`],
    ['a link to another site', (at) => `<a href="http://b.test/${wordFor(at)}">Watch</a>`],
    ['a link to a story', (at) => `<a href="/story/${at}">Read</a>`],
    ['a link to a download', (at) => `<a href="/files/${at}.zip">Get</a>`],
  ])('follows a chain of pages that differ only in %s', async (_, content) => {
    const site = await siteOf((url) => {
      if (url.startsWith('/story')) return article(url);
      if (url.startsWith('/files')) return { headers: { 'content-type': 'application/zip' }, body: 'PK' };
      const at = numberIn(url);
      return page('Item', content(at), at < 520 ? [`/item/${at + 1}`] : []);
    });
    const { outcomes } = await crawled(site);
    expect(outcomes['/item/520']).toBe('kept');
  });

  it('fetches every empty page that a page with content lists', async () => {
    const links = range(600).map((at) => `/app/${at}`);
    const site = await siteOf((url) =>
      url === '/' ? article('/', links) : '<div id="app"></div><script src="/a.js"></script>',
    );
    expect((await crawled(site, { render: 'never' })).report.outcomes).toEqual({ kept: 601 });
  });

  it.each([1, 32])('reaches every leaf of a wide tree of like folders, %i at a time', async (perHost) => {
    const levels = [range(25), range(24), ['0'], ['0']].map((names) => names.map((name) => `${name}/`));
    const site = await siteOf((url) => {
      if (!url.endsWith('/')) return article(url);
      return page(`Index of ${url}`, '', levels[url.split('/').length - 2] ?? ['report']);
    });
    const { report } = await crawled(site, { perHost });
    expect(report.outcomes).toEqual({ kept: 1 + 25 + 4 * 600 });
  });
});
