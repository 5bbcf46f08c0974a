import { writeFileSync } from 'node:fs';
import type { TestServer } from '@qrawl/testing';
import { scratchPath } from '../folder.js';
import type { Contest, Suite } from '../measure/contest.js';
import { duration } from '../measure/table.js';
import { npmPeer } from '../peers/npm.js';
import { checking, crawling, fetching, writing } from '../qrawl.js';
import { serveSite } from '../servers/nginx.js';
import { ANSWER_SECONDS, serveSlowHosts } from '../servers/slow-hosts.js';
import { manualFolder } from '../workloads/debian.js';
import { readRecords } from '../workloads/lines.js';
import { passages } from '../workloads/passages.js';
import { pageNumber } from '../workloads/sites.js';

export const CRAWL_MEMORY = 500e6;
const DEFAULT_DELAY_SECONDS = 1;

export function besideCrawlee(name: string, folder: () => Promise<string>): Contest {
  return {
    name: `Crawl ${name}`,
    unit: 'pages',
    target: { faster: 5, peakBytes: CRAWL_MEMORY },
    async sides() {
      const site = await serveSite(await folder());
      const command = [...(await npmPeer('crawlee')), site.seed, scratchPath('crawlee.jsonl')];
      return [crawling(site), fetching(site, { name: 'Crawlee', commands: [command] })];
    },
  };
}

export const crawl: Suite = {
  about: 'Crawling three manuals, beside Crawlee',
  contests: (size) =>
    [
      besideCrawlee('the PostgreSQL manual', () => manualFolder('postgresql')),
      besideCrawlee('the Python manual', () => manualFolder('python')),
      besideCrawlee('the JDK manual', () => manualFolder('jdk')),
    ].slice(0, size === 'small' ? 1 : undefined),
};

export const check: Suite = {
  about: 'Checking internal links, beside linkinator',
  contests: () => [
    {
      name: 'Check the PostgreSQL manual',
      unit: 'pages',
      target: { faster: 3 },
      async sides() {
        const site = await serveSite(await manualFolder('postgresql'));
        const commands = [[...(await npmPeer('linkinator')), site.seed]];
        return [checking(site), fetching(site, { name: 'linkinator', commands })];
      },
    },
  ],
};

export function shortestGapSeconds(servers: TestServer[]): number {
  const gaps = servers.flatMap(({ log }) => log.slice(1).map(({ time }, at) => time - log[at].time));
  return Math.min(...gaps) / 1000;
}

export const hosts: Suite = {
  about: 'Many slow hosts at the default politeness',
  contests(size) {
    const [hostCount, pages] = size === 'large' ? [200, 30] : [20, 5];
    const contest: Contest = {
      name: `Crawl ${hostCount} hosts that answer after 100 ms`,
      unit: 'pages',
      target: { within: 1.15 },
      async sides() {
        const texts = readRecords(await passages()).map(({ text }) => text);
        const servers = await serveSlowHosts(hostCount, pages, texts);
        const seeds = scratchPath('seeds.txt');
        writeFileSync(seeds, servers.map(({ origin }) => `${origin}/index.html\n`).join(''));
        const side = writing(['crawl', '--seeds', seeds]);
        return [
          {
            ...side,
            before() {
              for (const { log } of servers) log.length = 0;
              return side.before!();
            },
            done: () => ({
              work: servers.flatMap(({ log }) => log).filter(({ url }) => pageNumber(url) !== undefined).length,
              note: `shortest gap ${duration(shortestGapSeconds(servers))}`,
            }),
          },
          {
            name: 'What the delays allow',
            commands: [],
            // A host gets one request for robots.txt and one for each page, with a delay between each two.
            done: () => ({ work: hostCount * pages, seconds: pages * DEFAULT_DELAY_SECONDS + ANSWER_SECONDS }),
          },
        ];
      },
    };
    return [contest];
  },
};
