import { article, hubOf, prose, redirectTo, serveSite } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { crawled } from '../engine/trial.js';
import { crawlRevision, withCrawl } from '../index.js';

const pagesIn = (folder) =>
  withCrawl(folder, async (reader) => {
    const pages = [];
    for await (const page of reader.pages()) pages.push(page);
    return pages;
  });
const textsIn = async (folder) => (await pagesIn(folder)).map(({ id, text }) => [id, text]);

async function crawledHub(pages = 8, routes = {}) {
  const site = await serveSite({ ...hubOf(pages), ...routes });
  const { folder } = await crawled(site);
  const refresh = async (options = {}) => (await crawled(site, { folder, refresh: true, ...options })).report;
  return { site, folder, refresh, texts: await textsIn(folder), revision: crawlRevision(folder) };
}

function answerAllWith(site, routes) {
  for (const path of Object.keys(site.routes)) delete site.routes[path];
  Object.assign(site.routes, routes);
}

const titleOf = (path) => [...path.replace(/\W/g, '')].reverse().join('');
const LOGIN = { '/login': article('login', ['/forgot']), '/forgot': article('forgot') };

describe.concurrent('a refresh', () => {
  it('counts what changed, and drops a page only on evidence about that page', async () => {
    const { site, folder, refresh, revision } = await crawledHub(10);
    Object.assign(site.routes, {
      '/p1': article('rewritten', ['/p11']),
      '/p11': article('/p11'),
      '/p2': { status: 404 },
      '/p3': { status: 410 },
      '/p4': `<meta name="robots" content="noindex">${article('/p4')}`,
      '/p5': { status: 403 },
      '/p6': { status: 401 },
    });
    const report = await refresh();
    expect(report.refresh).toEqual({ changed: 1, new: 1, gone: 3, unconfirmed: 2, unchanged: 5, heldHosts: [] });
    expect([report.documents, report.failure]).toEqual([9, undefined]);
    expect(crawlRevision(folder)).not.toBe(revision);
  });

  it('parts two copies when one gains a comment', async () => {
    const { site, folder, refresh, revision } = await crawledHub(2, { '/p2': article('/p1') });
    site.routes['/p2'] += `<section id="comments"><p>${prose('reply')}</section>`;
    expect((await refresh()).refresh).toMatchObject({ new: 1, changed: 0 });
    expect(crawlRevision(folder)).not.toBe(revision);
  });

  it('that finds nothing new leaves the revision as it is', async () => {
    const { folder, refresh, revision } = await crawledHub(3, { '/p3': redirectTo('/p2') });
    expect((await refresh()).refresh).toMatchObject({ changed: 0, new: 0, gone: 0, unchanged: 3 });
    expect([crawlRevision(folder), typeof revision]).toEqual([revision, 'string']);
  });

  it.each([
    ['refuses all', { '*': { status: 403 } }, 'HTTP 403'],
    ['has lost all', { '*': { status: 404 } }, 'HTTP 404'],
    ['forbids all', { '/robots.txt': { body: 'User-agent: *\nDisallow: /' } }, 'robots.txt'],
    ['wants a login', { ...LOGIN, '*': redirectTo('/login') }, 'led to the same page'],
    ['wants a login for each page', { ...LOGIN, '*': ({ url }) => redirectTo(`/login?next=${url}`) }, 'same page'],
    ['shows a notice', { '*': ({ url }) => article('closed', [], `<p>${url} at ${performance.now()}`) }, 'same page'],
  ])('of a host that %s keeps the old pages, and fails', async (_, routes, reason) => {
    const { site, folder, refresh, texts, revision } = await crawledHub();
    answerAllWith(site, routes);
    for (const attempt of [1, 2]) {
      const report = await refresh();
      expect(report.failure).toMatch(/^9 of 9 pages on /);
      await crawled(site, { folder, seeds: [], retryFailed: true });
      expect([await textsIn(folder), crawlRevision(folder)]).toEqual([texts, revision]);
      if (attempt === 1) expect(report.failure).toContain(reason);
    }
    answerAllWith(site, { ...hubOf(8), ...LOGIN });
    expect(await refresh()).toMatchObject({ failure: undefined, documents: 9, refresh: { unchanged: 9 } });
  });

  it.each([
    ["in words that the pages' addresses have too", () => '<title>Closed</title><p>The shop is back in about an hour.'],
    [
      "under each page's own title",
      ({ url }) => `<title>${titleOf(url)} | Wiki</title><h1>${titleOf(url)}</h1><p>Log in.`,
    ],
    ['that quotes each address', ({ url }) => `<title>Closed</title><p>The page ${url} is back in about an hour.`],
  ])('sees through a notice %s', async (_, notice) => {
    const paths = ['/about', '/the-shop', '/back-issues', '/opening-hour', '/in-stock', '/an-offer'];
    const pages = Object.fromEntries(paths.map((path) => [path, article(path)]));
    const site = await serveSite({ '/': redirectTo('/home'), '/home': article('home', paths), ...pages });
    const { folder } = await crawled(site);
    const texts = await textsIn(folder);
    answerAllWith(site, { '*': notice });
    const { report, outcomes } = await crawled(site, { folder, refresh: true });
    expect([await textsIn(folder), outcomes['/']]).toEqual([texts, 'redirected to /home']);
    expect(report.failure).toMatch(/^7 of 7/);
  });

  it('believes no change on a host that shows one page in place of most', async () => {
    const { site, folder, refresh, texts } = await crawledHub();
    answerAllWith(site, {
      '/': article('back soon', ['/status']),
      '/status': article('status'),
      '*': article('closed'),
    });
    expect((await refresh()).failure).toMatch(/^9 of 9/);
    expect(await textsIn(folder)).toEqual(texts);
    answerAllWith(site, { ...hubOf(8), '/p1': article('/p1', ['/status']), '/status': article('status') });
    expect(await refresh()).toMatchObject({ documents: 10, refresh: { new: 1 } });
  });

  it('takes the new pages of a host that has dropped most of its old ones', async () => {
    const { site, refresh } = await crawledHub();
    answerAllWith(site, { '/': article('front', ['/fresh']), '/fresh': article('fresh') });
    expect((await refresh()).refresh).toMatchObject({ changed: 1, new: 1, gone: 0, unconfirmed: 8 });
  });

  it("does not follow a seed to another site's login", async () => {
    const { site, folder, refresh, texts } = await crawledHub();
    const signOn = await serveSite(LOGIN);
    answerAllWith(site, { '*': redirectTo(`${signOn.origin}/login`) });
    expect((await refresh()).failure).toMatch(/^9 of 9/);
    expect([await textsIn(folder), signOn.paths()]).toEqual([texts, ['/login']]);
  });

  describe('of a site with a section for members', () => {
    const MEMBERS = ['/members/a', '/members/b', '/members/c'];
    const FRONT = ['/p1', '/p2', '/p3', '/p4', ...MEMBERS];
    const members = (answer, paths = MEMBERS) => Object.fromEntries(paths.map((path) => [path, answer(path)]));
    const crawledClub = (page = article) => crawledHub(4, { '/': article('/', FRONT), ...members(page) });
    const FORBIDDEN = { '/robots.txt': { body: 'User-agent: *\nDisallow: /login' } };

    it.each([
      ['lead to a login', members(() => redirectTo('/login'))],
      ['lead to a login for good', members((path) => redirectTo(`/login?next=${path}`, 301))],
      ['lead to a forbidden login', { ...FORBIDDEN, ...members((path) => redirectTo(`/login?next=${path}`, 301)) }],
      ['lead to the front page', members(() => redirectTo('/', 301))],
      ['show a notice', members((path) => article('missing', ['/forgot'], `<p>${path}`))],
      ['show a notice marked noindex', members(() => `<meta name="robots" content="noindex">${article('login')}`)],
    ])('keeps the few pages that %s, takes the other changes, and says so', async (_, routes) => {
      const { site, folder, refresh, texts } = await crawledClub();
      Object.assign(site.routes, LOGIN, routes, { '/p1': { status: 410 } });
      const expected = texts.filter(([id]) => !id.endsWith('/p1'));
      for (const gone of [1, 0]) {
        const notes = [];
        const report = await refresh({ onNote: (note) => notes.push(note) });
        expect(report).toMatchObject({ failure: undefined, refresh: { gone, new: 0, changed: 0, unconfirmed: 3 } });
        expect(notes).toEqual([expect.stringContaining(`--accept-losses '${site.origin}/members/*'`)]);
        await crawled(site, { folder, retryFailed: true });
        expect(await textsIn(folder)).toEqual(expected);
      }
    });

    it('keeps pages that differed only in figures', async () => {
      const { site, folder, refresh, texts } = await crawledClub((path) => `<p>Rain: ${path.charCodeAt(9)} mm`);
      Object.assign(
        site.routes,
        members((path) => `<p>Log in. Request ${path.charCodeAt(9)}`),
      );
      await refresh();
      expect(await textsIn(folder)).toEqual(texts);
    });

    it('keeps one page behind a temporary redirect, and believes a permanent one', async () => {
      const { site, refresh } = await crawledClub();
      Object.assign(site.routes, LOGIN, {
        '/members/a': redirectTo('/login'),
        '/p1': redirectTo('/p2', 301),
        '/p2': article('/p2', [], `<p>${prose('/p1')}`),
        '/p3': redirectTo('/renamed'),
        '/renamed': article('/p3'),
      });
      expect((await refresh()).refresh).toMatchObject({ unconfirmed: 1, gone: 2, changed: 1, new: 1 });
    });

    it('adds a new page that the login links to as well, but no new page that is the login', async () => {
      const { site, folder } = await crawledClub();
      Object.assign(
        site.routes,
        members(() => article('login', ['/news', '/forgot']), [...MEMBERS, '/members/d']),
        {
          '/p4': article('/p4', ['/news', '/members/d']),
          '/news': article('news'),
          '/forgot': article('forgot'),
        },
      );
      const { outcomes } = await crawled(site, { folder, refresh: true, perHost: 1 });
      const STAND_IN = 'skipped shown in place of stored pages';
      expect(outcomes).toMatchObject({ '/news': 'kept', '/members/d': STAND_IN, '/forgot': STAND_IN });
    });

    it('believes pages that come to say the same in other figures', async () => {
      const forecast = (sky) => (path) =>
        `<title>${titleOf(path)}</title><p>The outlook for today: ${sky(path)}, ${path.charCodeAt(9)} F`;
      const { site, refresh } = await crawledClub(forecast((path) => prose(path, 1)));
      Object.assign(site.routes, members(forecast(() => 'rain')));
      expect((await refresh()).refresh).toMatchObject({ changed: 3, heldHosts: [] });
    });

    it('accepts the loss of most pages when told to, and only for those named', async () => {
      const { site, refresh } = await crawledClub();
      const gone = members(() => ({ status: 404 }), FRONT.slice(0, 4));
      Object.assign(
        site.routes,
        LOGIN,
        gone,
        members(() => redirectTo('/login')),
      );
      const {
        failure,
        refresh: { heldHosts },
      } = await refresh();
      expect(failure).toContain(`--accept-losses '${site.origin}/*'`);
      expect(await refresh({ acceptLosses: ['/p*'] })).toMatchObject({ failure: undefined, documents: 4 });
      const report = await refresh({ refresh: false, acceptLosses: [heldHosts[0].pattern] });
      expect(report.refresh).toMatchObject({ gone: 3, heldHosts: [] });
    });
  });

  it('accepts a host whose pages all change or move, each in its own way', async () => {
    const { site, refresh } = await crawledHub();
    answerAllWith(site, { '*': ({ url }) => (url.startsWith('/v2') ? article(url) : redirectTo(`/v2${url}`)) });
    expect(await refresh()).toMatchObject({ failure: undefined, documents: 9, refresh: { new: 9, gone: 9 } });
  });

  it('accepts pages that differ only in figures, before and after', async () => {
    const readings = (day) => ({
      '*': ({ url }) => `<title>Station ${url.slice(2)}</title><p>${day} ${url.slice(2)}0 mm`,
    });
    const site = await serveSite({ '/': hubOf(6)['/'], ...readings('Monday') });
    const { folder } = await crawled(site);
    Object.assign(site.routes, readings('Tuesday'));
    expect((await crawled(site, { folder, refresh: true })).report.refresh).toMatchObject({
      changed: 6,
      heldHosts: [],
    });
  });

  it('that is stopped halfway shows the old pages, and is judged whole when resumed', async () => {
    const { site, folder, refresh, texts } = await crawledHub();
    answerAllWith(site, { '*': { status: 404 } });
    const stop = new AbortController();
    await expect(
      refresh({ signal: stop.signal, onProgress: ({ done }) => done === 4 && stop.abort() }),
    ).rejects.toThrow();
    expect(await textsIn(folder)).toEqual(texts);
    expect((await refresh({ refresh: false })).failure).toMatch(/^9 of 9/);
    expect(await textsIn(folder)).toEqual(texts);
  });
});

it('takes the text from --content and --remove, in a crawl and from its stored responses', async () => {
  const site = await serveSite({ '/': article('front', [], '<div class="own"><p>One</p><p class="ad">Two</p></div>') });
  const { folder } = await crawled(site, { content: '.own' });
  expect(await textsIn(folder)).toEqual([[`${site.origin}/`, 'One\nTwo']]);
  await crawled(site, { folder, remove: '.ad' });
  expect([await textsIn(folder), site.paths()]).toEqual([[[`${site.origin}/`, 'One']], ['/']]);
});

it('applies new fields and text from the stored responses, with no request', async () => {
  const { site, folder, revision } = await crawledHub(3);
  const requests = site.log.length;
  await crawled(site, { folder, select: { name: 'title' }, text: 'all' });
  const pages = await pagesIn(folder);
  expect(pages.map(({ fields }) => fields.name)).toEqual([['/'], ['/p1'], ['/p2'], ['/p3']]);
  expect([pages[0].text, site.log.length]).toEqual([expect.stringContaining('to /p1'), requests]);
  expect(crawlRevision(folder)).not.toBe(revision);
});
