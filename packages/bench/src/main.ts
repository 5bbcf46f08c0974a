import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import type { Suite } from './measure/contest.js';
import { type Measuring, measure } from './measure/rows.js';
import { markdownRow, RIVALS_HEADER, SIZES_HEADER } from './measure/table.js';
import { cluster } from './suites/cluster.js';
import { check, crawl, hosts } from './suites/crawling.js';
import { evaluate, tune } from './suites/evaluating.js';
import { extract } from './suites/extracting.js';
import { growth } from './suites/growth.js';
import { heldOut } from './suites/held-out.js';
import { index } from './suites/indexing.js';
import { neural, vectors } from './suites/neural.js';
import { pdf } from './suites/pdf.js';
import { render } from './suites/rendering.js';
import { cold, library, minisearch, model, prefixes, query, stages, threads } from './suites/searching.js';
import { wide } from './suites/wide.js';
import { workbench } from './suites/workbench.js';
import { peerVersions } from './versions.js';
import { CORPORA } from './workloads/corpora.js';

const SUITES: Record<string, Suite> = {
  crawl,
  render,
  check,
  extract,
  pdf,
  hosts,
  cluster,
  index,
  query,
  library,
  minisearch,
  model,
  threads,
  stages,
  prefixes,
  cold,
  neural,
  vectors,
  eval: evaluate,
  tune,
  growth,
  'held-out': heldOut,
  workbench,
  wide,
};

interface Options extends Measuring {
  quick?: boolean;
  only?: RegExp;
  size?: string[];
}

function parseRepeats(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text, 'i');
  } catch (thrown) {
    throw new InvalidArgumentError((thrown as Error).message);
  }
}

async function printSuite(suite: Suite, options: Options): Promise<void> {
  const contests = suite
    .contests(options.quick ? 'small' : 'large')
    .filter(({ name }) => options.only?.test(name) ?? true)
    .filter(({ corpus }) => !corpus || (options.size?.includes(corpus) ?? true));
  if (contests.length === 0) return;
  const header = suite.bySize ? SIZES_HEADER : RIVALS_HEADER;
  console.log(`## ${suite.about}\n\n${markdownRow(header)}\n${markdownRow(header.map(() => '---'))}`);
  for (const contest of contests) {
    for (const cells of await measure(suite, contest, options)) {
      console.log(markdownRow(header.map((_, column) => cells[column] ?? '')));
    }
  }
  console.log();
}

function printConditions({ repeats, quick }: Options): void {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const versions = [['Node', process.versions.node], ...peerVersions].map((pair) => pair.join(' '));
  console.log(`Machine: ${availableParallelism()} ${arch()} cores (${cpus()[0].model}), ${memory}, ${type()}.`);
  console.log(`Versions: ${versions.join(', ')}.`);
  console.log(`Times are the median of ${repeats}, and memory is the highest peak of resident memory.`);
  if (quick) console.log('The input was small: the targets are meant for the full size.');
}

const program = new Command('npm run bench --')
  .description(
    'Times qrawl beside its peers and prints Markdown tables. Workloads and peers are kept in QRAWL_BENCH_DIR.',
  )
  .addArgument(new Argument('[suite...]', 'all, if none is named').choices(Object.keys(SUITES)))
  .option('--repeats <n>', 'how often to run each side', parseRepeats, 3)
  .option('--quick', 'use small input')
  .option('--only <pattern>', 'only the rows whose names match this regular expression', parsePattern)
  .addOption(
    new Option('--size <name...>', 'of the rows that read a corpus, only those on these').choices(Object.keys(CORPORA)),
  )
  .option('--peer <pattern>', 'only the peers whose names match this; "none" leaves qrawl alone', parsePattern)
  .option('--prepare', "make the workloads, install the peers and build the peers' indexes, and time nothing")
  .addHelpText(
    'after',
    ['\nSuites:', ...Object.entries(SUITES).map(([name, { about }]) => `  ${name.padEnd(12)}${about}`)].join('\n'),
  )
  .parse();

// Exiting is what stops the servers and removes the scratch folder.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const options = program.opts<Options>();
for (const name of program.args.length > 0 ? program.args : Object.keys(SUITES))
  await printSuite(SUITES[name], options);
if (!options.prepare) printConditions(options);
process.exit();
