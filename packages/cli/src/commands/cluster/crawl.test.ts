import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  article,
  hasRedis,
  plainText,
  printed,
  qrawl,
  redirectTo,
  scratchFolder,
  serveSite,
  startQrawl,
  startQrawlWorker,
  startRedis,
} from '@qrawl/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const DELAY_MS = 100;
const CRAWL_DELAY_MS = 300;
const SECRET = 'a-token-for-the-workers-alone';
const until = (condition) => expect.poll(condition, { timeout: 60_000, interval: 10 }).toBe(true);

/** Sites that link to each other, with a copy of one page on all, a redirect and a forbidden folder. */
async function serveWeb(sizes) {
  const sites = await Promise.all(sizes.map(() => serveSite({})));
  onTestFinished(() => Promise.all(sites.map((site) => site.close())));
  sites.forEach(({ routes }, number) => {
    const page = (i) => `/p${i % sizes[number]}`;
    const next = sites[(number + 1) % sites.length].origin;
    for (let i = 0; i < sizes[number]; i++)
      routes[page(i)] = article(`${number} ${i}`, [page(2 * i + 1), page(2 * i + 2), `${next}/p1`]);
    routes['/'] = article(`front ${number}`, ['/old', '/copy', '/private/1']);
    routes['/old'] = redirectTo('/p0');
    routes['/copy'] = article('on every site');
    routes['/robots.txt'] = plainText('User-agent: *\nDisallow: /private/\n');
  });
  return { sites, seeds: sites.map(({ origin }) => `${origin}/`), requests: () => sites.flatMap(({ log }) => log) };
}

async function succeeds(args) {
  const { status, stdout, stderr } = await qrawl(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

const documentsOf = async (dir) => (await succeeds(['export', '--dir', dir])).replace(/"fetchedAt":"[^"]*"/g, '');

it.skipIf(!hasRedis())('ends a crawl whose Redis does not come back, with no word but the cause', async () => {
  const { seeds, requests } = await serveWeb([50]);
  const redis = await startRedis();
  const worker = await startQrawlWorker(redis.url, ['--threads', '1'], scratchFolder());
  const crawl = startQrawl(['crawl', ...seeds, '--redis', redis.url, '--wait', '1', '--dir', scratchFolder()]);
  onTestFinished(() => Promise.all([worker.end(), redis.kill(), crawl.child.kill('SIGKILL')]));
  await until(() => requests().length > 0);
  await redis.kill();
  expect(await crawl.finished).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Lost Redis.*\nqrawl: Redis at .* did not answer for 1 s.*\n$/),
  });
});

describe.skipIf(!hasRedis())('a crawl on a cluster', () => {
  const redisFolder = scratchFolder();
  const workers = [];
  let redis;
  async function addWorker() {
    const flags = ['--lease', '2', '--threads', '1', '--concurrency', '2', '--header', `X-Token: ${SECRET}`];
    workers.push(await startQrawlWorker(redis.url, flags, scratchFolder()));
  }
  beforeAll(async () => {
    redis = await startRedis([], redisFolder);
    await Promise.all([addWorker(), addWorker(), addWorker()]);
  });
  afterAll(() => Promise.all([...workers.map((worker) => worker.end()), redis.kill()]));

  it('holds to --max-pages and --depth over all workers, and refreshes what it has', async () => {
    const { seeds, sites } = await serveWeb([20, 20, 20]);
    const [dir, alone] = [scratchFolder(), scratchFolder()];
    const crawl = (...flags) => succeeds(['crawl', ...seeds, '--delay', '0', '--depth', '3', ...flags]);
    await crawl('--dir', dir, '--redis', redis.url, '--max-pages', '11');
    expect(sites.flatMap((site) => site.paths())).toHaveLength(11);
    await crawl('--dir', dir, '--redis', redis.url, '--max-pages', '1000');
    sites[0].routes['/p1'] = article('written again', ['/p3', '/p4']);
    await crawl('--dir', dir, '--redis', redis.url, '--refresh');
    await crawl('--dir', alone);
    expect(await documentsOf(dir)).toBe(await documentsOf(alone));
  });

  it('keeps pages that differ only in a sidebar, and those behind a new login until told otherwise', async () => {
    const flats = ['York', 'Leeds'].map((town) => [`/flats/${town}`, `${article('flat')}<aside>In ${town}</aside>`]);
    const links = ['/a', '/b', ...flats.map(([path]) => path)];
    const site = await serveSite({
      '/': article('front', links),
      '*': ({ url }) => article(url),
      ...Object.fromEntries(flats),
    });
    onTestFinished(() => site.close());
    const dir = scratchFolder();
    const crawl = (...flags) =>
      qrawl(['crawl', site.origin, '--delay', '0', '--dir', dir, '--redis', redis.url, ...flags]);
    const paths = async () => (await documentsOf(dir)).match(/(?<="id":"http:\/\/[^/]*)\/[^"]*/g);
    await crawl();
    for (const [path] of flats) site.routes[path] = redirectTo('/login');
    const glob = `${site.origin}/flats/*`;
    expect(await crawl('--refresh')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(`--accept-losses '${glob}'`),
    });
    await crawl('--retry-failed');
    expect(await paths()).toEqual(['/', '/a', '/b', '/flats/Leeds', '/flats/York']);
    await crawl('--accept-losses', glob);
    expect(await paths()).toEqual(['/', '/a', '/b', '/login']);
  });

  it('says what a site holds back, and brings it in with --ignore', async () => {
    const { seeds, sites } = await serveWeb([3]);
    sites[0].routes['/private/1'] = article('private');
    sites[0].routes['/p0'] = article('closed', ['/p1', '/p2'], '<meta name="robots" content="none">');
    const [dir, alone] = [scratchFolder(), scratchFolder()];
    const crawl = ['crawl', ...seeds, '--delay', '0', '--follow-only', '/copy'];
    const { stderr } = await qrawl([...crawl, '--dir', dir, '--redis', redis.url]);
    expect(stderr).toContain('--ignore robots,nofollow,noindex');
    await succeeds([...crawl, '--ignore', 'robots,nofollow,noindex', '--dir', dir, '--redis', redis.url]);
    await succeeds([...crawl, '--ignore', 'robots,nofollow,noindex', '--dir', alone]);
    const documents = await documentsOf(dir);
    expect(documents.match(/(?<="id":"http:\/\/[^/]*)\/[^"]*/g)).toEqual(['/', '/p0', '/p1', '/p2', '/private/1']);
    expect(documents).toBe(await documentsOf(alone));
  });

  it('reaches every leaf of a tree of like folders, and leaves a trap beside it', { timeout: 120_000 }, async () => {
    const folders = (count) => Array.from({ length: count }, (_, name) => `${name}/`);
    const listing = (links) => `<title>Index</title>${links.map((link) => `<a href="${link}">${link}</a>`).join(' ')}`;
    const site = await serveSite({
      '/': article('front', ['/tree/', '/maze/']),
      '*': ({ url }) => {
        if (url.startsWith('/maze/')) return listing(['left/', 'right/', 'up/', 'down/']);
        if (url.endsWith('report')) return article(url);
        return listing([folders(25), folders(24), ['report']][url.split('/').length - 3]);
      },
    });
    onTestFinished(() => site.close());
    const flags = ['--delay', '0', '--per-host', '8', '--json', '--redis', redis.url, '--dir', scratchFolder()];
    const { setAside } = JSON.parse(await succeeds(['crawl', site.origin, ...flags]));
    expect(site.paths().filter((path) => path.endsWith('report'))).toHaveLength(600);
    expect(setAside[0].pattern).toContain('/maze/');
  });

  it('takes no credential from the coordinator', async () => {
    const { seeds, requests } = await serveWeb([1]);
    const { status, stderr } = await qrawl(['crawl', ...seeds, '--redis', redis.url, '--header', 'X-Token: mine']);
    expect([status, stderr, requests()]).toEqual([
      2,
      expect.stringContaining('give --header to each qrawl worker'),
      [],
    ]);
  });

  it("gives one machine's documents and run, at the hosts' pace, whatever dies", async () => {
    const { seeds, sites, requests } = await serveWeb([16, 50, 50, 50, 50, 50]);
    const [dir, alone] = [scratchFolder(), scratchFolder()];
    await succeeds(['crawl', ...seeds, '--delay', '0', '--dir', alone]);
    sites[0].routes['/robots.txt'].body += `Crawl-delay: ${CRAWL_DELAY_MS / 1000}\n`;
    for (const { log } of sites) log.length = 0;
    const afterMore = (count, before = requests().length) => until(() => requests().length >= before + count);
    const command = ['crawl', ...seeds, '--delay', String(DELAY_MS / 1000), '--redis', redis.url, '--dir', dir];

    // Six hosts and two for each worker: every worker has work to lose.
    const first = startQrawl(command);
    await afterMore(30);
    const stalled = printed(first.child, 'stderr', /A worker has stopped answering/);
    await workers[0].end();
    workers[1].child.kill('SIGSTOP');
    await Promise.all([stalled, addWorker()]);
    await afterMore(20);
    workers[1].child.kill('SIGCONT');
    await afterMore(20);
    const back = printed(first.child, 'stderr', /Lost Redis.*is back/s);
    await redis.kill();
    await redis.start();
    await back;
    await afterMore(20);
    first.child.kill('SIGKILL');
    expect((await first.finished).status).toBe(null);
    const second = startQrawl(command);
    await afterMore(20);
    expect(await workers[2].end('SIGTERM')).toBe(0);
    expect(await second.finished).toMatchObject({ status: 0 });

    sites.forEach(({ log }, number) => {
      // A log's times are when this busy process got to each request, so one gap may look short, but not three in a row.
      const spans = log.slice(3).map(({ time }, i) => time - log[i].time);
      expect(Math.min(...spans) / 3).toBeGreaterThan(0.7 * (number === 0 ? CRAWL_DELAY_MS : DELAY_MS));
    });
    expect(requests().filter(({ url, headers }) => url === '/private/1' || headers['x-token'] !== SECRET)).toEqual([]);
    expect(await documentsOf(dir)).toBe(await documentsOf(alone));

    const stored = readdirSync(redisFolder, { recursive: true }).filter((name) => name.endsWith('.aof'));
    const everSent = stored.map((name) => readFileSync(join(redisFolder, name), 'latin1')).join('');
    expect(everSent).toContain(`${seeds[0]}p1`);
    expect(everSent).not.toMatch(new RegExp(`${SECRET}|<main>`));

    const topics = join(scratchFolder({ 't.tsv': '1\tfront p1\n2\tsite copy p7\n' }), 't.tsv');
    const results = async (...flags) => [
      await succeeds(['index', '--json', ...flags]),
      await succeeds(['run', '--topics', topics, '--ranker', 'bm25f | rm3 | pagerank', ...flags]),
    ];
    const [ours, theirs] = await Promise.all([results('--dir', dir, '--redis', redis.url), results('--dir', alone)]);
    expect(ours).toEqual(theirs);

    const [archive, unpacked] = [join(scratchFolder(), 'frozen.tgz'), scratchFolder()];
    await succeeds(['freeze', archive, '--dir', dir]);
    await succeeds(['unpack', archive, '--dir', unpacked]);
    expect(await documentsOf(unpacked)).toBe(await documentsOf(alone));
  });
});
