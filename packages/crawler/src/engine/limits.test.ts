import { setTimeout as sleep } from 'node:timers/promises';
import { article, hubOf, plainText, redirectTo, serveSite } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { crawl } from '../index.js';
import { crawled } from './trial.js';

const gaps = (log) => log.slice(1).map(({ time }, index) => time - log[index].time);

describe.concurrent('politeness', () => {
  it('says who it is, and leaves a second between requests by default', async () => {
    const a = await serveSite(hubOf(1));
    await crawled(a, { delay: undefined, contact: 'me@a.test' });
    expect(a.log[0].headers['user-agent']).toMatch(/^qrawl\/[\d.]+ \(\+me@a\.test\)$/);
    expect(a.log.at(-1).time - a.log[0].time).toBeGreaterThan(1500);
  });

  it('sees the rules behind a byte order mark', async () => {
    const a = await serveSite({ ...hubOf(1), '/robots.txt': plainText('\ufeffUser-agent: *\nDisallow: /') });
    expect((await crawled(a)).report.failure).toMatch(/robots.txt forbids it/);
    expect(a.paths()).toEqual([]);
  });

  it.each([
    ['seconds', () => '2'],
    ['a date', () => new Date(Date.now() + 3000).toUTCString()],
  ])('leaves the whole host alone for a Retry-After in %s', async (_, wait) => {
    const busy = (_, visit) => (visit === 1 ? { status: 429, headers: { 'retry-after': wait() } } : article('busy'));
    const a = await serveSite({ ...hubOf(3), '/p1': busy });
    expect((await crawled(a, { perHost: 1 })).report.documents).toBe(4);
    expect(gaps(a.log)[2]).toBeGreaterThanOrEqual(1990);
  });

  it('leaves a host for the next run when it asks for a very long wait', async () => {
    const a = await serveSite({ ...hubOf(2), '/p1': { status: 429, headers: { 'retry-after': '7200' } } });
    const { report, outcomes } = await crawled(a, { perHost: 1 });
    expect(outcomes).toEqual({ '/': 'kept', '/p1': 'queued', '/p2': 'queued' });
    expect(report.failure).toMatch(/wait of 7200 s/);
  });

  it('obeys a Crawl-delay longer than its own', async () => {
    const a = await serveSite({ ...hubOf(2), '/robots.txt': plainText('User-agent: *\nCrawl-delay: 1') });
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
    await crawled(await serveSite({ '/': hubOf(9)['/'], '*': slow }), { perHost: 3 });
    expect(most).toBe(3);
  });

  it('finishes a quick host while a slow one waits', async () => {
    const a = await serveSite({ ...hubOf(100, 'a'), '/robots.txt': plainText('User-agent: *\nCrawl-delay: 60') });
    const b = await serveSite(hubOf(4, 'b'));
    const urls = [];
    for await (const { url } of crawl({ seeds: [a.origin, b.origin], delay: 0, concurrency: 1, threads: 1 })) {
      if (urls.push(url) === 5) break;
    }
    expect(urls.every((url) => url.startsWith(`${b.origin}/`))).toBe(true);
  });
});

describe.concurrent('scope and limits', () => {
  it('records a redirect out of scope, and does not follow it', async () => {
    const b = await serveSite(hubOf(1));
    const a = await serveSite({ '/': article('a', ['/out']), '/out': redirectTo(`${b.origin}/`) });
    expect((await crawled(a)).outcomes['/out']).toBe(`redirected to ${b.origin}/`);
    expect(b.log).toEqual([]);
  });

  it("follows a seed's redirect to another host, and no further", async () => {
    const c = await serveSite(hubOf(1));
    const b = await serveSite({
      '/': article('b', ['/a', c.origin, '/out']),
      '/a': article('a'),
      '/out': redirectTo(c.origin),
    });
    const { report } = await crawled(await serveSite({ '/': redirectTo(b.origin, 301) }));
    expect(report).toMatchObject({ documents: 2, seeds: [`${b.origin}/`] });
    expect(c.log).toEqual([]);
  });

  it('follows links after a redirect to www', async () => {
    const home = ({ headers }) =>
      headers.host.startsWith('www.') ? article('/', ['/a']) : redirectTo(`//www.${headers.host}/`, 301);
    const { port } = new URL((await serveSite({ '/': home, '/a': article('a') })).origin);
    const network = { resolve: async () => ['127.0.0.1'] };
    const { outcomes } = await crawled({ origin: `http://www.a.test:${port}` }, { seeds: `a.test:${port}`, network });
    expect(outcomes['/a']).toBe('kept');
  });

  it('discovers new sites with scope all, within the budget for each', async () => {
    const b = await serveSite(hubOf(20, 'b'));
    const a = await serveSite({ ...hubOf(20, 'a'), '/p1': article('p1', [b.origin]) });
    await expect(crawled(a, { scope: 'all' })).rejects.toThrow(/--max-pages or --depth/);
    await crawled(a, { scope: 'all', maxPages: 100, maxPagesPerHost: 4 });
    expect([a.paths().length, b.paths().length]).toEqual([4, 4]);
  });

  it('tries exactly as many pages as allowed, and goes on when the limit is raised', async () => {
    const a = await serveSite(hubOf(50));
    const { report, folder } = await crawled(a, { maxPages: 5, perHost: 16 });
    expect([report.documents, a.paths().length]).toEqual([5, 5]);
    await crawled(a, { folder, seeds: [] });
    await crawled(a, { folder, seeds: [], maxPages: 8, exclude: ['/p6'] });
    expect(a.paths().slice(5).sort()).toEqual(['/p5', '/p7', '/p8']);
  });

  it('counts failures against the limit', async () => {
    const a = await serveSite({ '/': hubOf(100)['/'], '*': { status: 500 } });
    expect((await crawled(a, { maxPages: 10, perHost: 16 })).report.outcomes.failed).toBe(9);
    expect(a.paths()).toHaveLength(1 + 9 * 3);
  });

  it('gives the same depths when the short route is slow, and goes deeper when asked', async () => {
    const links = { '/': ['/slow', '/a'], '/a': ['/b'], '/b': ['/c'], '/c': ['/d'], '/d': ['/e'], '/e': [] };
    const routes = Object.fromEntries(Object.entries(links).map(([path, targets]) => [path, article(path, targets)]));
    const a = await serveSite({ ...routes, '/slow': () => sleep(700, article('slow', ['/c'])) });
    const { outcomes, folder } = await crawled(a, { depth: 3 });
    expect(outcomes).toMatchObject({ '/d': 'kept', '/e': 'skipped too deep' });
    expect((await crawled(a, { folder, depth: 4 })).outcomes['/e']).toBe('kept');
  });

  it('records pages past the limits on size, time and redirects, and goes on', async () => {
    const a = await serveSite({
      '/': article('/', ['/big', '/drip', '/hop?0', '/deep', '/a']),
      '/big': 'x'.repeat(1_100_000),
      '/deep': '<div>'.repeat(150_000),
      '/drip': (_, __, response) => void response.writeHead(200).write('<p>'),
      '/hop': ({ url }) => redirectTo(`/hop?${Number(url.split('?')[1]) + 1}`),
      '/a': article('a'),
    });
    expect((await crawled(a, { maxBytes: 2 ** 20, timeout: 3 })).outcomes).toMatchObject({
      '/big': 'over-limit larger than 1 MB',
      '/deep': expect.stringMatching(/^over-limit the page nests/),
      '/drip': 'over-limit slower than 3 s',
      '/hop?10': 'over-limit more than 10 redirects',
      '/a': 'kept',
    });
  });
});
