import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { article, hubOf, plainText, redirectTo, scratchFolder, serveSite, sitemapOf } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { crawl } from '../index.js';
import { crawled } from './trial.js';

describe.concurrent('redirects', () => {
  it('fetches a target once, whether it is met before or after its redirect', async () => {
    const routes = {
      '/old': redirectTo('/new', 301),
      '/older': redirectTo('/new', 301),
      '/new': article('new', ['/older']),
    };
    const a = await serveSite({ '/': article('/', ['/old', '/new']), ...routes });
    const { outcomes } = await crawled(a);
    expect(outcomes).toEqual({
      '/': 'kept',
      '/new': 'kept',
      '/old': 'redirected to /new',
      '/older': 'redirected to /new',
    });
    expect(a.paths()).toHaveLength(4);
  });

  it('takes a page that only refreshes to another for a redirect', async () => {
    const refresh = (to) => `<meta http-equiv="refresh" content="0; url=${to}">`;
    const a = await serveSite({
      '/': article('/', ['/old', '/live', '/story']),
      '/old': `${refresh('/new')}<p>Moved <a href="new">here</a>.`,
      '/live': `${refresh('/live')}<p>Score: 1-0`,
      '/story': refresh('/new') + article('story'),
      '/new': article('new'),
    });
    const outcomes = { '/old': 'redirected to /new', '/live': 'kept', '/story': 'kept', '/new': 'kept' };
    expect((await crawled(a)).outcomes).toMatchObject(outcomes);
  });

  it('comes back with the cookie that a page sets', async () => {
    const home = ({ headers }) =>
      headers.cookie === 'a=1' ? article('/') : redirectTo('/', 302, { 'set-cookie': 'a=1' });
    expect((await crawled(await serveSite({ '/': home }))).outcomes).toEqual({ '/': 'kept' });
  });

  it('gets every page behind one cookie gate', async () => {
    const gated = ({ url, headers }) => (headers.cookie ? article(url) : redirectTo('/gate'));
    const a = await serveSite({
      '/': hubOf(6)['/'],
      '*': gated,
      '/gate': redirectTo('/p1', 302, { 'set-cookie': 'a=1' }),
    });
    expect((await crawled(a, { perHost: 4 })).report.documents).toBe(7);
  });

  it('goes through a gate again when its cookie has expired, and in the next run', async () => {
    let served = 0;
    const cookie = () => `a=${Math.floor(served / 8)}`;
    const a = await serveSite({
      '/robots.txt': { status: 404 },
      '/gate': () => redirectTo('/', 302, { 'set-cookie': cookie() }),
      '*': ({ url, headers }) => {
        if (headers.cookie !== cookie()) return redirectTo('/gate');
        served++;
        return url === '/' ? hubOf(20)['/'] : article(url);
      },
    });
    const { folder } = await crawled(a, { maxPages: 5 });
    expect((await crawled(a, { folder, maxPages: 99 })).report.documents).toBe(21);
  });

  it('gives up on a gate that never lets it in', async () => {
    const a = await serveSite({
      '/': hubOf(10)['/'],
      '*': redirectTo('/gate'),
      '/gate': redirectTo('/p1'),
      '/robots.txt': { status: 404 },
    });
    expect((await crawled(a, { perHost: 4 })).report).toMatchObject({ documents: 1, queued: 0 });
    expect(a.paths().length).toBeLessThan(80);
  });

  it('resolves links against the final address and its base', async () => {
    const a = await serveSite({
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
    const whole = gzipSync(sitemapOf(Array.from({ length: 200 }, (_, index) => `/s${index}`)).body);
    const a = await serveSite({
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
    const a = await serveSite({ ...hubOf(20), '/map': sitemapOf(Object.keys(hubOf(20)).slice(1)) });
    const options = { seeds: `${a.origin}/map`, delay: 0, folder: scratchFolder(), threads: 1 };
    const seen = new Set();
    for await (const { url } of crawl(options)) if (seen.add(url).size === 5) break;
    for await (const { url } of crawl(options)) seen.add(url);
    expect(seen.size).toBe(20);
  });

  it('reads odd responses whole, also for a late reader', async () => {
    const a = await serveSite({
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

describe.concurrent('safety', () => {
  // 127.0.0.1 stands in for a public address, and 127.0.0.2 for a private one.
  const zoneOf = (address) => (address === '127.0.0.1' ? 'public' : 'local');
  const resolve = async (name) => (name === 'both.test' ? ['127.0.0.2', '127.0.0.1'] : ['127.0.0.2']);

  it('is not steered from a public page to a private address by a link, redirect, sitemap or name', async () => {
    const inner = await serveSite(hubOf(1), '127.0.0.2');
    const { port } = new URL(inner.origin);
    const a = await serveSite({
      '/robots.txt': plainText(`Sitemap: /map\nSitemap: ${inner.origin}/map`),
      '/map': sitemapOf([`${inner.origin}/listed`]),
      '/': article('/', [`${inner.origin}/linked`, '/out', `http://inner.test:${port}/`, `http://both.test:${port}/`]),
      '/out': redirectTo(`${inner.origin}/moved`),
    });
    const redirecting = await serveSite({ '/': redirectTo(inner.origin) });
    const hiding = await serveSite({ '/robots.txt': redirectTo(`${inner.origin}/robots.txt`), '/': article('hiding') });
    const seeds = [a, redirecting, hiding].map(({ origin }) => origin);
    const { report } = await crawled(a, { seeds, scope: 'all', depth: 3, network: { zoneOf, resolve } });
    expect(report.outcomes.blocked).toBe(6);
    expect(inner.log).toEqual([]);
  });

  it('lets a private seed lead to private pages, but not by way of a public one', async () => {
    const inner = await serveSite(hubOf(1), '127.0.0.2');
    const outer = await serveSite({ '/': article('outer', [`${inner.origin}/secret`]) });
    inner.routes['/p1'] = article('p1', [outer.origin]);
    const { outcomes } = await crawled(inner, { scope: 'all', depth: 5, network: { zoneOf } });
    expect(outcomes).toMatchObject({ '/p1': 'kept', '/secret': 'blocked not a public address' });
  });
});
