import { join } from 'node:path';
import type { CrawlOptions } from '@qrawl/crawler';
import { InputError } from '@qrawl/errors';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { dirOf, jsonOption, repeated, wholeNumber } from '../../options.js';

/** The flags that `crawl` and `check` share. Most are the library's options under the same names. */
export interface FetchFlags extends Omit<CrawlOptions, 'seeds' | 'select'> {
  seeds?: string;
  header?: string[];
  maxSize?: number;
  verbose?: boolean;
  json?: boolean;
}

export function crawlFolderOf(command: Command): string {
  return join(dirOf(command), 'crawl');
}

function amount(unit: string): (value: string) => number {
  return (value) => {
    if (!/^(\d+\.?\d*|\.\d+)$/.test(value)) throw new InvalidArgumentError(`Give a number of ${unit}, such as 0.5.`);
    return Number(value);
  };
}

/** None has a default here, so that a flag left out leaves a stored setting as it is. */
export function addFetchFlags(command: Command): Command {
  const scope = new Option('--scope <scope>', 'how far to go (default: host, or prefix for a seed that ends in /)');
  return command
    .option('--seeds <file>', 'read seeds from a file, one a line')
    .addOption(scope.choices(['prefix', 'host', 'domain', 'all']))
    .option('--include <glob>', 'fetch only URLs that match; may be repeated', repeated)
    .option('--exclude <glob>', "skip URLs that match, as '/private/**' or '*?sort=*'; may be repeated", repeated)
    .option('--depth <n>', 'follow at most this many links from a seed', wholeNumber(0))
    .option('--max-pages <n>', 'try at most this many page URLs', wholeNumber(1))
    .option('--max-pages-per-host <n>', 'the same, for each host', wholeNumber(1))
    .option('--delay <seconds>', 'time between requests to a host (default: 1)', amount('seconds'))
    .option('--per-host <n>', 'requests to a host at a time (default: 2)', wholeNumber(1))
    .option('--concurrency <n>', 'requests at a time over all hosts (default: 128)', wholeNumber(1))
    .option('--timeout <seconds>', 'time for one request (default: 30)', amount('seconds'))
    .option(
      '--patience <seconds>',
      'time to wait for a host that stops answering (default: 30; 5 in a check)',
      amount('seconds'),
    )
    .option('--max-size <mb>', 'the largest body, once decompressed (default: 32)', amount('megabytes'))
    .option('--contact <address>', 'an email address or URL to add to the User-Agent')
    .option('--user-agent <text>', 'replace the User-Agent')
    .option('--header <line>', "send 'Name: value' to the seeds' origins; never stored; may be repeated", repeated)
    .option('--threads <n>', 'threads that parse (default: the cores less one, at most 4)', wholeNumber(1))
    .option('--verbose', 'print each URL and its outcome')
    .addOption(jsonOption());
}

function parseHeader(line: string): [string, string] {
  const colon = line.indexOf(':');
  if (colon < 1) throw new InputError("A --header needs a name and a colon, as in 'Accept-Language: en'.");
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

export function parseHeaders(lines: string[] = []): Record<string, string> {
  return Object.fromEntries(lines.map(parseHeader));
}

export async function fetchOptions(typed: string[], flags: FetchFlags): Promise<CrawlOptions> {
  const { seeds: file, header, maxSize, verbose, json, ...options } = flags;
  const listed = file === undefined ? [] : await (await import('@qrawl/crawler')).readSeeds(file);
  return {
    ...options,
    seeds: [...typed, ...listed],
    // An empty glob clears the stored ones.
    include: options.include?.filter(Boolean),
    exclude: options.exclude?.filter(Boolean),
    headers: parseHeaders(header),
    maxBytes: maxSize === undefined ? undefined : Math.ceil(maxSize * 2 ** 20),
  };
}
