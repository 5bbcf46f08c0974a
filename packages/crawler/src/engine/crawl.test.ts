import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { article, hubOf, plainText, prose, redirectTo, scratchFolder, serveSite } from '@qrawl/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { crawl, describeOutcome, runCrawl, withCrawl } from '../index.js';

const sites = [];
afterAll(() => Promise.all(sites.map((one) => one.close())));

async function site(routes, host) {
  const started = await serveSite(routes, host);
  sites.push(started);
  return started;
}

/** Crawls, and gives each URL's outcome in words, by its path if it is on the first site. */
async function crawled({ origin }, options = {}) {
  const { folder = scratchFolder() } = options;
  const report = await runCrawl({ seeds: origin, delay: 0, threads: 1, ...options, folder });
  const outcomes = {};
  await withCrawl(folder, async (reader) => {
    for await (const { url, outcome } of reader.entries()) {
      const words = describeOutcome(outcome).replace(': ', ' ');
      outcomes[url.replace(origin, '')] = words.replace(origin, '').trim();
    }
  });
  return { report, outcomes, folder };
}

const gaps = (log) => log.slice(1).map(({ time }, index) => time - log[index].time);
const urlset = (paths) => `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join('')}</urlset>`;
const xml = (body) => ({ headers: { 'content-type': 'application/xml' }, body });

describe.concurrent('politeness', () => {
  it('says who it is, and leaves a second between requests by default', async () => {
    const a = await site(hubOf(1));
    await crawled(a, { delay: undefined, contact: 'me@a.test' });
    expect(a.log[0].headers['user-agent']).toMatch(/^qrawl\/[\d.]+ \(\+me@a\.test\)$/);
    expect(a.log.at(-1).time - a.log[0].time).toBeGreaterThan(1500);
  });

  it('sees the rules behind a byte order mark', async () => {
    const a = await site({ ...hubOf(1), '/robots.txt': plainText('\ufeffUser-agent: *\nDisallow: /') });
    expect((await crawled(a)).report.failure).toMatch(/robots.txt forbids it/);
    expect(a.paths()).toEqual([]);
  });

  it.each([
    ['seconds', () => '2'],
    ['a date', () => new Date(Date.now() + 3000).toUTCString()],
  ])('leaves the whole host alone for a Retry-After in %s', async (_, wait) => {
    const busy = (_, visit) => (visit === 1 ? { status: 429, headers: { 'retry-after': wait() } } : article('busy'));
    const a = await site({ ...hubOf(3), '/p1': busy });
    expect((await crawled(a, { perHost: 1 })).report.documents).toBe(4);
    expect(gaps(a.log)[2]).toBeGreaterThanOrEqual(1990);
  });

  it('leaves a host for the next run when it asks for a very long wait', async () => {
    const a = await site({ ...hubOf(2), '/p1': { status: 429, headers: { 'retry-after': '7200' } } });
    const { report, outcomes } = await crawled(a, { perHost: 1 });
    expect(outcomes).toEqual({ '/': 'kept', '/p1': 'queued', '/p2': 'queued' });
    expect(report.failure).toMatch(/wait of 7200 s/);
  });

  it('obeys a Crawl-delay longer than its own', async () => {
    const a = await site({ ...hubOf(2), '/robots.txt': plainText('User-agent: *\nCrawl-delay: 1') });
    await crawled(a, { delay: 0.1 });
    expect(a.log.at(-1).time - a.log[0].time).toBeGreaterThan(2500);
  });

  it('holds to the connections allowed for a host', async () => {
    let [open, most] = [0, 0];
    async function slow({ url }) {
      most = Math.max(most, ++open);
      await sleep(150);
      open--;
      return article(url);
    }
    await crawled(await site({ '/': hubOf(9)['/'], '*': slow }), { perHost: 3 });
    expect(most).toBe(3);
  });

  it('finishes a quick host while a slow one waits', async () => {
    const a = await site({ ...hubOf(100, 'a'), '/robots.txt': plainText('User-agent: *\nCrawl-delay: 60') });
    const b = await site(hubOf(4, 'b'));
    const urls = [];
    for await (const { url } of crawl({ seeds: [a.origin, b.origin], delay: 0, concurrency: 1, threads: 1 })) {
      if (urls.push(url) === 5) break;
    }
    expect(urls.every((url) => url.startsWith(`${b.origin}/`))).toBe(true);
  });
});

describe.concurrent('scope and limits', () => {
  it('records a redirect out of scope, and does not follow it', async () => {
    const b = await site(hubOf(1));
    const a = await site({ '/': article('a', ['/out']), '/out': redirectTo(`${b.origin}/`) });
    expect((await crawled(a)).outcomes['/out']).toBe(`redirected to ${b.origin}/`);
    expect(b.log).toEqual([]);
  });

  it("follows a seed's redirect to another host, and no further", async () => {
    const c = await site(hubOf(1));
    const b = await site({
      '/': article('b', ['/a', c.origin, '/out']),
      '/a': article('a'),
      '/out': redirectTo(c.origin),
    });
    const { report } = await crawled(await site({ '/': redirectTo(b.origin, 301) }));
    expect(report).toMatchObject({ documents: 2, seeds: [`${b.origin}/`] });
    expect(c.log).toEqual([]);
  });

  it('follows links after a redirect to www', async () => {
    const home = ({ headers }) =>
      headers.host.startsWith('www.') ? article('/', ['/a']) : redirectTo(`//www.${headers.host}/`, 301);
    const { port } = new URL((await site({ '/': home, '/a': article('a') })).origin);
    const network = { resolve: async () => ['127.0.0.1'] };
    const { outcomes } = await crawled({ origin: `http://www.a.test:${port}` }, { seeds: `a.test:${port}`, network });
    expect(outcomes['/a']).toBe('kept');
  });

  it('discovers new sites with scope all, within the budget for each', async () => {
    const b = await site(hubOf(20, 'b'));
    const a = await site({ ...hubOf(20, 'a'), '/p1': article('p1', [b.origin]) });
    await expect(crawled(a, { scope: 'all' })).rejects.toThrow(/--max-pages or --depth/);
    await crawled(a, { scope: 'all', maxPages: 100, maxPagesPerHost: 4 });
    expect([a.paths().length, b.paths().length]).toEqual([4, 4]);
  });

  it('tries exactly as many pages as allowed, and goes on when the limit is raised', async () => {
    const a = await site(hubOf(50));
    const { report, folder } = await crawled(a, { maxPages: 5, perHost: 16 });
    expect([report.documents, a.paths().length]).toEqual([5, 5]);
    await crawled(a, { folder, seeds: [] });
    await crawled(a, { folder, seeds: [], maxPages: 8, exclude: ['/p6'] });
    expect(a.paths().slice(5).sort()).toEqual(['/p5', '/p7', '/p8']);
  });

  it('counts failures against the limit', async () => {
    const a = await site({ '/': hubOf(100)['/'], '*': { status: 500 } });
    expect((await crawled(a, { maxPages: 10, perHost: 16 })).report.outcomes.failed).toBe(9);
    expect(a.paths()).toHaveLength(1 + 9 * 3);
  });

  it('gives the same depths when the short route is slow, and goes deeper when asked', async () => {
    const links = { '/': ['/slow', '/a'], '/a': ['/b'], '/b': ['/c'], '/c': ['/d'], '/d': ['/e'], '/e': [] };
    const routes = Object.fromEntries(Object.entries(links).map(([path, targets]) => [path, article(path, targets)]));
    const a = await site({ ...routes, '/slow': () => sleep(700, article('slow', ['/c'])) });
    const { outcomes, folder } = await crawled(a, { depth: 3 });
    expect(outcomes).toMatchObject({ '/d': 'kept', '/e': 'skipped too deep' });
    expect((await crawled(a, { folder, depth: 4 })).outcomes['/e']).toBe('kept');
  });

  it('records pages past the limits on size, time and redirects, and goes on', async () => {
    const a = await site({
      '/': article('/', ['/big', '/drip', '/hop?0', '/a']),
      '/big': 'x'.repeat(300_000),
      '/drip': (_, __, response) => void response.writeHead(200).write('<p>'),
      '/hop': ({ url }) => redirectTo(`/hop?${Number(url.split('?')[1]) + 1}`),
      '/a': article('a'),
    });
    expect((await crawled(a, { maxBytes: 2 ** 18, timeout: 3 })).outcomes).toMatchObject({
      '/big': 'over-limit larger than 0.25 MB',
      '/drip': 'over-limit slower than 3 s',
      '/hop?10': 'over-limit more than 10 redirects',
      '/a': 'kept',
    });
  });
});

describe.concurrent('redirects', () => {
  it('fetches a target once, whether it is met before or after its redirect', async () => {
    const routes = {
      '/old': redirectTo('/new', 301),
      '/older': redirectTo('/new', 301),
      '/new': article('new', ['/older']),
    };
    const a = await site({ '/': article('/', ['/old', '/new']), ...routes });
    const { outcomes } = await crawled(a);
    expect(outcomes).toEqual({
      '/': 'kept',
      '/new': 'kept',
      '/old': 'redirected to /new',
      '/older': 'redirected to /new',
    });
    expect(a.paths()).toHaveLength(4);
  });

  it('comes back with the cookie that a page sets', async () => {
    const home = ({ headers }) =>
      headers.cookie === 'a=1' ? article('/') : redirectTo('/', 302, { 'set-cookie': 'a=1' });
    expect((await crawled(await site({ '/': home }))).outcomes).toEqual({ '/': 'kept' });
  });

  it('gets every page behind one cookie gate', async () => {
    const gated = ({ url, headers }) => (headers.cookie ? article(url) : redirectTo('/gate'));
    const a = await site({ '/': hubOf(6)['/'], '*': gated, '/gate': redirectTo('/p1', 302, { 'set-cookie': 'a=1' }) });
    expect((await crawled(a, { perHost: 4 })).report.documents).toBe(7);
  });

  it('resolves links against the final address and its base', async () => {
    const a = await site({
      '/': article('/', ['/a/b', '/p/q', '/a/b/page']),
      '/a/b': redirectTo(Buffer.from('/é/').toString('latin1')),
      '/%C3%A9/': article('c', ['./d']),
      '/p/q': `<base href="/d/">${article('q', ['x'])}`,
      '/a/b/page': article('page', ['../c.html']),
    });
    await crawled(a);
    expect(a.paths()).toEqual(expect.arrayContaining(['/%C3%A9/d', '/d/x', '/a/c.html']));
  });
});

describe.concurrent('fetching', () => {
  it('reports bad sitemaps, and goes on', async () => {
    const whole = gzipSync(urlset(Array.from({ length: 200 }, (_, index) => `/s${index}`)));
    const a = await site({
      ...hubOf(1),
      '/robots.txt': plainText('Sitemap: /sitemap.xml.gz\nSitemap: /half.xml.gz'),
      '/sitemap.xml.gz': { status: 404, body: '<p>Not found' },
      '/half.xml.gz': { headers: { 'content-type': 'application/gzip' }, body: whole.subarray(0, whole.length / 2) },
    });
    const outcomes = {
      '/sitemap.xml.gz': 'failed HTTP 404',
      '/half.xml.gz': 'failed damaged gzip data',
      '/p1': 'kept',
    };
    expect((await crawled(a)).outcomes).toMatchObject(outcomes);
  });

  it('resumes a sitemap that is given as the seed', async () => {
    const a = await site({ ...hubOf(20), '/map': xml(urlset(Object.keys(hubOf(20)).slice(1))) });
    const options = { seeds: `${a.origin}/map`, delay: 0, folder: scratchFolder(), threads: 1 };
    const seen = new Set();
    for await (const { url } of crawl(options)) if (seen.add(url).size === 5) break;
    for await (const { url } of crawl(options)) seen.add(url);
    expect(seen.size).toBe(20);
  });

  it('reads odd responses whole, also for a late reader', async () => {
    const a = await site({
      '/': article('/', ['/cyrillic', '/closing', '/heavy', '/nested', '/notes.txt']),
      '/cyrillic': { body: Buffer.from('<meta charset="windows-1251"><p>\xe4\xe0', 'latin1') },
      '/closing': { headers: { connection: 'close' }, body: `<p>${'x'.repeat(65_536)}` },
      '/heavy': { headers: { 'x-policy': 'x'.repeat(22_000) }, body: '<p>heavy' },
      '/nested': `${'<div>'.repeat(5000)}hello`,
      '/notes.txt': plainText('a <b> c\r\n'),
    });
    const texts = [];
    await crawl({ seeds: a.origin, delay: 0, threads: 1, onPage: ({ text }) => sleep(300, texts.push(text)) });
    expect(texts.slice(1).sort()).toEqual(['a <b> c', 'heavy', 'hello', 'x'.repeat(65_536), 'да']);
  });
});

describe.concurrent('traps', () => {
  it('ends a calendar that branches into days', async () => {
    const a = await site({
      '/': article('/', ['/cal/2024/5']),
      '*': ({ url }) => {
        const [year, month, day] = url.split('/').slice(2).map(Number);
        const days = day
          ? []
          : Array.from({ length: 28 }, (_, index) => `<a href="${month}/${index + 1}">${index + 1}</a>`);
        const near = [`${year + 1}/${month}`, `${year - 1}/${month}`, `${year}/${(month % 12) + 1}`];
        return `<title>${url}</title><p>No events on ${day}.${month}.${year}</p>${days.join(' ')}${near.map((path) => `<a href="/cal/${path}">more</a>`)}`;
      },
    });
    const { report } = await crawled(a, { perHost: 4, maxPages: 1000 });
    expect(report.outcomes.trap).toBeGreaterThan(0);
    expect(a.paths().length).toBeLessThan(250);
  });

  it('ends session ids under a name that it does not know', async () => {
    const paths = ['/', '/a', '/b', '/c'];
    let sessions = 0;
    const page = ({ url }) =>
      `<p>${prose(url.split('?')[0])}</p>${paths.map((path) => `<a href="${path}?k=${++sessions}">go</a>`)}`;
    const a = await site({ '*': page });
    expect((await crawled(a, { maxPages: 1000 })).report.documents).toBe(4);
    expect(a.paths().length).toBeLessThan(100);
  });

  it('follows a long list whose pages read alike but lead to new stories', async () => {
    const list = ({ url }) => {
      const page = Number(url.split('/')[2]);
      return `<p>Stories</p><a href="/story/${page}"><img src="x"></a>${page < 80 ? `<a href="${page + 1}">Next</a>` : ''}`;
    };
    const a = await site({
      '*': (request) => (request.url.startsWith('/list') ? list(request) : article(request.url)),
    });
    await crawled(a, { seeds: `${a.origin}/list/1` });
    expect(a.paths()).toHaveLength(160);
  });

  it('follows long pagination whose pages differ only in their links or their figures', async () => {
    const next = (path, page) => (page < 90 ? `<a href="${path}?page=${page + 1}">Next</a>` : '');
    const numbered = (body) => (request) => {
      const [path, page] = request.url.split('?page=');
      return `<title>List</title>${body(Number(page))}${next(path, Number(page))}`;
    };
    const a = await site({
      '/': article('/', ['/list?page=1', '/table?page=1']),
      '/list': numbered((page) => `<p>All stories</p><nav><a href="/">${prose(`${page}`, 3)}</a></nav>`),
      '/table': numbered((page) => `<p>${Array.from({ length: 12 }, (_, index) => 1000 * page + index).join(' ')}</p>`),
    });
    await crawled(a);
    expect(a.paths()).toHaveLength(181);
  });
});

describe.concurrent('safety', () => {
  // 127.0.0.1 stands in for a public address, and 127.0.0.2 for a private one.
  const zoneOf = (address) => (address === '127.0.0.1' ? 'public' : 'local');
  const resolve = async (name) => (name === 'both.test' ? ['127.0.0.2', '127.0.0.1'] : ['127.0.0.2']);

  it('is not steered from a public page to a private address by a link, redirect, sitemap or name', async () => {
    const inner = await site(hubOf(1), '127.0.0.2');
    const { port } = new URL(inner.origin);
    const a = await site({
      '/robots.txt': plainText(`Sitemap: /map\nSitemap: ${inner.origin}/map`),
      '/map': xml(urlset([`${inner.origin}/listed`])),
      '/': article('/', [`${inner.origin}/linked`, '/out', `http://inner.test:${port}/`, `http://both.test:${port}/`]),
      '/out': redirectTo(`${inner.origin}/moved`),
    });
    const redirecting = await site({ '/': redirectTo(inner.origin) });
    const hiding = await site({ '/robots.txt': redirectTo(`${inner.origin}/robots.txt`), '/': article('hiding') });
    const seeds = [a, redirecting, hiding].map(({ origin }) => origin);
    const { report } = await crawled(a, { seeds, scope: 'all', depth: 3, network: { zoneOf, resolve } });
    expect(report.outcomes.blocked).toBe(6);
    expect(inner.log).toEqual([]);
  });

  it('lets a private seed lead to private pages, but not by way of a public one', async () => {
    const inner = await site(hubOf(1), '127.0.0.2');
    const outer = await site({ '/': article('outer', [`${inner.origin}/secret`]) });
    inner.routes['/p1'] = article('p1', [outer.origin]);
    const { outcomes } = await crawled(inner, { scope: 'all', depth: 5, network: { zoneOf } });
    expect(outcomes).toMatchObject({ '/p1': 'kept', '/secret': 'blocked not a public address' });
  });
});

describe.concurrent('later runs', () => {
  it('keeps the queue when the network goes, and rides out a short loss', async () => {
    let isDown = false;
    const unlessDown = (reply) => (request) => (isDown ? void request.socket.destroy() : reply(request));
    const a = await site({ '/robots.txt': unlessDown(() => ({ status: 404 })), '/': hubOf(10)['/'] });
    a.routes['*'] = unlessDown(({ url }) => article(url));
    const cutAt = (count) => (progress) => {
      isDown ||= progress.visited === count;
    };
    const { report, folder } = await crawled(a, { patience: 0.2, onProgress: cutAt(3) });
    expect(report.failure).toMatch(/^Lost .* stay queued/);
    expect(Object.keys(report.outcomes).sort()).toEqual(['kept', 'queued']);
    isDown = false;
    const onNotice = () => {
      isDown = false;
    };
    const resumed = await crawled(a, { folder, patience: 30, onProgress: cutAt(2), onNotice });
    expect(resumed.report.outcomes).toEqual({ kept: 11 });
  });

  it('blames the page when the rest of its host is well, and tries it again when asked', async () => {
    const a = await site({ ...hubOf(2), '/p1': (request) => void request.socket.destroy() });
    const { outcomes, folder } = await crawled(a);
    expect(outcomes['/p1']).toMatch(/^failed the connection was/);
    a.routes['/p1'] = article('p1');
    expect((await crawled(a, { folder })).report.visited).toBe(0);
    expect((await crawled(a, { folder, retryFailed: true })).report).toMatchObject({ visited: 1, documents: 3 });
  });

  it('refreshes with conditional requests, and keeps the earlier responses', async () => {
    const tagged = ({ headers }) =>
      headers['if-none-match'] === '"1"' ? { status: 304 } : { headers: { etag: '"1"' }, body: article('p1') };
    const a = await site({ ...hubOf(6), '/p1': tagged, '/p5': article('twin'), '/p6': article('twin') });
    const { folder, outcomes: before } = await crawled(a, { maxPages: 20 });
    expect(before['/p6']).toBe('duplicate of /p5');
    const changes = {
      '/p2': article('new', ['/p7']),
      '/p3': { status: 404 },
      '/p4': { status: 500 },
      '/p5': article('p5'),
      '/p7': article('p7'),
    };
    Object.assign(a.routes, changes);
    const { outcomes } = await crawled(a, { folder, refresh: true });
    expect(Object.entries(outcomes).filter(([, outcome]) => outcome !== 'kept')).toEqual([['/p3', 'failed HTTP 404']]);
    expect(a.log.findLast(({ url }) => url === '/p1').headers['if-none-match']).toBe('"1"');
    await withCrawl(folder, async (reader) => {
      const bodies = (path) => reader.history(a.origin + path).map(({ body }) => String(body));
      expect(bodies('/p2')).toEqual([article('/p2'), changes['/p2']]);
      expect([bodies('/').length, bodies('/p3').length, reader.page(`${a.origin}/p2`).title]).toEqual([1, 1, 'new']);
    });
  });
});

describe.concurrent('as a library', () => {
  it('streams pages with their HTML from relative seeds, with no folder', async () => {
    const a = await site({ '/d/a': article('a', [], '<b class="price">5</b><a class="next" href="/x"></a>') });
    const select = { price: '.price', next: 'a.next@href' };
    const pages = [];
    for await (const page of crawl({ seeds: ['a'], baseUrl: `${a.origin}/d/`, delay: 0, select })) pages.push(page);
    const fields = { price: ['5'], next: ['/x'] };
    expect(pages).toMatchObject([{ id: `${a.origin}/d/a`, title: 'a', html: a.routes['/d/a'], fields }]);
  });

  it('waits for a slow reader, and stops at a signal', async () => {
    const a = await site(hubOf(50));
    const stop = new AbortController();
    async function read() {
      for await (const _ of crawl({ seeds: a.origin, delay: 0, threads: 1, signal: stop.signal })) {
        await sleep(500);
        stop.abort();
      }
    }
    await expect(read()).rejects.toMatchObject({ name: 'AbortError' });
    expect(a.paths().length).toBeLessThanOrEqual(3);
  });

  it('gives a page again if its handler threw, without fetching it again', async () => {
    const a = await site(hubOf(0));
    const options = { seeds: a.origin, delay: 0, threads: 1, folder: scratchFolder() };
    const failing = crawl({ ...options, onPage: () => Promise.reject(new Error('disk full')) });
    await expect(Promise.resolve(failing)).rejects.toThrow('disk full');
    const titles = [];
    await crawl({ ...options, onPage: ({ title }) => titles.push(title) });
    expect([titles, a.paths()]).toEqual([['/'], ['/']]);
  });

  it.each([
    [{ maxPage: 5 }, /Did you mean "maxPages"/],
    [{ delay: -1 }, /delay must be from 0/],
    [{ select: { a: 'p[' } }, /selector "p\["/],
    [{ headers: { a: 'secret\r\nb: c' } }, /^The header a must be one line of Latin-1 text.$/],
    [{ folder: scratchFolder({ '1.log': '', 'notes.txt': '' }) }, /holds other files/],
  ])('refuses %j', async (options, message) => {
    const a = await site({});
    await expect(runCrawl({ seeds: a.origin, threads: 1, ...options })).rejects.toThrow(message);
    expect(a.log).toEqual([]);
  });
});
