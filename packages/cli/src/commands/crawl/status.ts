import type { CrawlReader, CrawlStatus } from '@qrawl/crawler';
import { counted, listed } from '@qrawl/errors';
import type { Command } from 'commander';
import { dirOf, examples, jsonOption } from '../../options.js';
import { print, printable, printJson, styled, suggestNext } from '../../terminal/output.js';
import { crawlFolderOf } from './flags.js';
import { describeCounts, outcomeLines } from './wording.js';

const HOSTS_SHOWN = 20;
/** Long pagination would push a tree off the screen, so deeper levels are numbered instead. */
const DEEPEST_INDENT = 24;

function statusSections(status: CrawlStatus): [heading: string, lines: string[]][] {
  const hosts = Object.entries(status.hosts).sort(([, a], [, b]) => (b.kept ?? 0) - (a.kept ?? 0));
  const hostLines = hosts.slice(0, HOSTS_SHOWN).map(([host, counts]) => `  ${host}  ${describeCounts(counts)}`);
  if (hosts.length > HOSTS_SHOWN)
    hostLines.push(`  and ${counted(hosts.length - HOSTS_SHOWN, 'more host')}: see --json`);
  const droppedLines = status.dropped.flatMap(({ outcome, reason, count, examples }) => [
    `${String(count).padStart(7)}  ${outcome}: ${reason}`,
    ...examples.map((url) => `           ${url}`),
  ]);
  return [
    ['Seeds', [`  ${listed(status.seeds)}`]],
    ['Outcomes', outcomeLines({ ...status, dropped: [] })],
    ['Hosts', hostLines],
    ['Dropped', droppedLines],
  ];
}

async function printTree(crawl: CrawlReader, json: boolean): Promise<void> {
  const { describeOutcome, discoveryTree } = await import('@qrawl/crawler');
  const urls = [];
  for await (const entry of discoveryTree(crawl)) {
    const { url, outcome, level } = entry;
    const indent = '  '.repeat(Math.min(level, DEEPEST_INDENT)) + (level > DEEPEST_INDENT ? `(${level}) ` : '');
    if (json) urls.push(entry);
    else await print(printable(indent + (outcome?.kind === 'kept' ? url : `${url}  ${describeOutcome(outcome)}`)));
  }
  if (json) await printJson({ urls });
}

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('count the crawl by outcome and host, and say what was dropped and why')
    .option('--tree', 'print who discovered whom')
    .addOption(jsonOption())
    .addHelpText('after', examples('qrawl status', 'qrawl status --tree | grep failed'))
    .action(async ({ tree, json = false }: { tree?: boolean; json?: boolean }, command: Command) => {
      const { crawlStatus, withCrawl } = await import('@qrawl/crawler');
      const status = await withCrawl(crawlFolderOf(command), async (crawl) => {
        if (tree) await printTree(crawl, json);
        return crawlStatus(crawl);
      });
      if (json && !tree) await printJson(status);
      for (const [heading, lines] of json || tree ? [] : statusSections(status)) {
        if (lines.length > 0) await print(`${styled('bold', heading)}\n${printable(lines.join('\n'))}`);
      }
      suggestNext(status.queued > 0 ? 'crawl' : 'index', dirOf(command));
    });
}
