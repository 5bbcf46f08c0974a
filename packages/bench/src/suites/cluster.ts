import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '@qrawl/errors';
import { hasRedis, startQrawlWorker, startRedis, type TestServer } from '@qrawl/testing';
import { folderBytes, scratchPath } from '../folder.js';
import type { Contest, Side, Suite } from '../measure/contest.js';
import { printedJson } from '../measure/process.js';
import { duration } from '../measure/table.js';
import { MissingError } from '../missing.js';
import { writing } from '../qrawl.js';
import { serveSlowHosts } from '../servers/slow-hosts.js';
import { readRecords } from '../workloads/lines.js';
import { passages } from '../workloads/passages.js';
import { shortestGapSeconds } from './crawling.js';

/** So few that four workers wait for the hosts, and not for one machine's cores. */
const CONNECTIONS = 4;

interface Web {
  servers: TestServer[];
  seeds: string;
}

async function serveWeb(hosts: number, pages: number): Promise<Web> {
  if (!hasRedis()) throw new MissingError('Redis is missing: apt-get install redis-server');
  // Each worker and server is ended by a listener of its own.
  process.setMaxListeners(32);
  const servers = await serveSlowHosts(
    hosts,
    pages,
    readRecords(await passages()).map(({ text }) => text),
  );
  const seeds = scratchPath(`seeds-${hosts}.txt`);
  writeFileSync(seeds, servers.map(({ origin }) => `${origin}/index.html\n`).join(''));
  return { servers, seeds };
}

function shortestGap(servers: TestServer[]): string {
  return `shortest gap ${duration(shortestGapSeconds(servers))}`;
}

function redisCommand(url: string, ...words: string[]): string {
  return execFileSync('redis-cli', ['-u', url, ...words], { encoding: 'utf8' });
}

/** Commands include those that scripts run. */
function costs(url: string, crawl: string, pages: number): string {
  const info = redisCommand(url, 'info', 'all');
  const read = (pattern: string) => Number(new RegExp(`^${pattern}([\\d.]+)`, 'm').exec(info)?.[1] ?? 0);
  const each = (total: number) => Number((total / pages).toPrecision(3));
  const packs = folderBytes(join(crawl, 'packs'));
  return [
    `for each page ${each(read('total_commands_processed:'))} commands`,
    `${each(read('total_net_input_bytes:') + read('total_net_output_bytes:'))} bytes through Redis`,
    `${each(packs)} in packs and ${each(folderBytes(crawl) - packs)} in the store`,
    `Redis peaked at ${(read('used_memory_peak:') / 1e6).toFixed(1)} MB`,
  ].join(', ');
}

async function onCluster(
  { servers, seeds }: Web,
  workers: number,
  workerFlags: string[],
  flags: string[],
): Promise<Side> {
  const folder = scratchPath(`redis-${workers}-${servers.length}`);
  mkdirSync(folder);
  const { url } = await startRedis([], folder);
  const side = writing(['crawl', '--seeds', seeds, '--redis', url, '--json', ...flags]);
  const startWorker = () => startQrawlWorker(url, ['--threads', '1', ...workerFlags], folder);
  let started: Promise<unknown> | undefined;
  return {
    ...side,
    name: counted(workers, 'worker'),
    reuse: true,
    async before() {
      started ??= Promise.all(Array.from({ length: workers }, startWorker));
      await Promise.all([started, side.before!()]);
      for (const { log } of servers) log.length = 0;
      redisCommand(url, 'config', 'resetstat');
    },
    done() {
      const work = printedJson().visited;
      const gap = flags.includes('--delay') ? '' : `${shortestGap(servers)}, `;
      return { work, note: gap + costs(url, join(side.dir, 'crawl'), work) };
    },
  };
}

export const cluster: Suite = {
  about: 'A crawl of many slow hosts on a cluster',
  contests(size) {
    const [hosts, pages] = size === 'large' ? [64, 60] : [16, 10];
    const atFullSpeed = (web: Web, workers: number) =>
      onCluster(web, workers, ['--concurrency', String(CONNECTIONS)], ['--delay', '0']);
    let web: Promise<Web> | undefined;
    let alone: Promise<Side> | undefined;

    const scaling = (workers: number, faster: number): Contest => ({
      name: `Crawl ${hosts} hosts with ${workers} workers of ${CONNECTIONS} connections each`,
      unit: 'pages',
      target: { faster },
      async sides() {
        web ??= serveWeb(hosts, pages);
        alone ??= atFullSpeed(await web, 1);
        return [await atFullSpeed(await web, workers), await alone];
      },
    });

    const polite: Contest = {
      name: `Crawl ${3 * hosts} hosts with 4 workers at the default politeness`,
      unit: 'pages',
      async sides() {
        const many = await serveWeb(3 * hosts, pages);
        const side = writing(['crawl', '--seeds', many.seeds, '--json']);
        return [
          await onCluster(many, 4, [], []),
          {
            ...side,
            name: 'No cluster',
            done: () => ({ work: printedJson().visited, note: shortestGap(many.servers) }),
          },
        ];
      },
    };
    return [scaling(2, 1.75), scaling(4, 3.5), polite];
  },
};
