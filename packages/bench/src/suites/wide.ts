import { existsSync } from 'node:fs';
import { remove, scratchPath } from '../folder.js';
import type { Contest, Side, Size, Suite } from '../measure/contest.js';
import { timeProcess } from '../measure/process.js';
import {
  type Collection,
  checking,
  crawled,
  crawling,
  indexed,
  indexing,
  libraryJob,
  qrawl,
  reading,
  running,
  searchingInLibrary,
  writing,
} from '../qrawl.js';
import { type Site, serveSite } from '../servers/nginx.js';
import { manualFolder } from '../workloads/debian.js';
import { additions, FORMATS, passagesAs, richRecords } from '../workloads/formats.js';
import { judgedRun, knownItems } from '../workloads/judgments.js';
import { handbookPassages, passagesOf } from '../workloads/passages.js';
import { unpackedPdfs } from '../workloads/pdfs.js';
import { tenfold } from '../workloads/tenfold.js';
import { topicSample } from '../workloads/topics.js';
import { GRID } from './evaluating.js';

type Feature = [name: string, unit: string, side: (size: Size) => Promise<Side>];

const MODELS = ['tfidf', 'bm25', 'bm25l', 'bm25plus', 'bm25f', 'qld', 'qljm', 'pl2', 'inl2', 'dph', 'minisearch'];
const STAGES = ['rm3', 'rocchio', 'bo1', 'sdm', 'mmr', 'smooth'];
const FUSIONS = ['rrf', 'combsum', 'combmnz', 'wsum'];
const PASSAGE_RANKERS = [
  ...MODELS,
  ...STAGES.map((stage) => `bm25 | ${stage}`),
  ...FUSIONS.map((fusion) => `${fusion}(bm25, qld)`),
  'lsa',
  'blend',
];
const PAGE_RANKERS = [
  'bm25',
  'bm25f',
  'bm25 | rm3',
  'bm25 | sdm',
  'bm25 | pagerank',
  'bm25 | indegree',
  'bm25 | urldepth',
  'web',
];
const QUERIES = [
  'table index',
  '"create table"',
  '"name of the table"',
  '+table -index',
  'title:index',
  'tab*',
  'tabel~',
  'tabel indx',
];
const EDITIONS = { 'de-DE': 'german', 'ru-RU': 'russian', 'ja-JP': undefined, 'zh-CN': undefined };

const manualOf = (size: Size): Promise<string> => manualFolder(size === 'large' ? 'jdk' : 'postgresql');
const siteOf = async (size: Size): Promise<Site> => serveSite(await manualOf(size));
const passageIndex = async (size: Size): Promise<Collection> => indexed(await passagesOf(size));
const pageIndex = async (size: Size): Promise<Collection> => crawled(await siteOf(size));

const OWN_FIELD = ['--extra-fields', 'summary'];
const richIndex = async (size: Size): Promise<Collection> => indexed(await richRecords(size), ...OWN_FIELD);
const WINDOWS = ['--passages', '30:15'];
const windowIndex = async (size: Size): Promise<Collection> => indexed(await passagesOf(size), ...WINDOWS);

/** A command that changes a copy of a crawl. */
function onCrawl(...args: string[]): Feature {
  return [`\`${args.join(' ')}\` on a crawl`, '', async (size) => writing(args, await pageIndex(size))];
}

/** A command that reads a collection, named by its arguments. */
function command(from: (size: Size) => Promise<Collection>, ...args: string[]): Feature {
  return [`\`${args.join(' ')}\``, '', async (size) => reading(await from(size), ...args)];
}

function rankerFeatures(from: (size: Size) => Promise<Collection>, kind: string, rankers: string[]): Feature[] {
  return rankers.flatMap((ranker) =>
    Object.entries({ run: running, library: searchingInLibrary }).map(
      ([way, side]): Feature => [
        `${way}: \`${ranker}\` on ${kind}`,
        'hits',
        async (size) => side(await from(size), { topics: await topicSample('short', 200), k: 1000, ranker }),
      ],
    ),
  );
}

function experiment(...args: string[]): Feature {
  return [
    `\`${args.join(' ')}\``,
    '',
    async (size) => {
      const { topics, qrels } = await knownItems(size);
      // On a copy, or a repeat would reuse the runs that the first one saved.
      return writing([...args, '--topics', topics, '--qrels', qrels], await passageIndex(size));
    },
  ];
}

async function indexingWarc(size: Size): Promise<Side> {
  const from = await pageIndex(size);
  const warc = scratchPath(`${size}.warc`);
  const side = indexing([warc]);
  return {
    ...side,
    async before() {
      await from.build();
      if (!existsSync(warc))
        await timeProcess(qrawl('export', '--dir', from.dir, '--format', 'warc', '--output', warc));
      await side.before!();
    },
  };
}

const READING: Feature[] = [
  ['index: tsv', 'documents', async (size) => indexing([await passagesOf(size)])],
  [
    'library: `buildIndex()` of tsv',
    'documents',
    async (size) => {
      const folder = scratchPath('library-index');
      return { ...libraryJob('index', await passagesOf(size), folder), before: () => remove(folder) };
    },
  ],
  ...FORMATS.map(
    (format): Feature => [`index: ${format}`, 'documents', async (size) => indexing([await passagesAs(format, size)])],
  ),
  [
    'index: fields, metadata and vectors',
    'documents',
    async (size) => indexing([await richRecords(size), ...OWN_FIELD]),
  ],
  ['index: `--passages`', 'passages', async (size) => indexing([await passagesOf(size), ...WINDOWS])],
  ['index: PDF', 'documents', async (size) => indexing((await unpackedPdfs()).slice(size === 'large' ? 0 : -3))],
  onCrawl('index', '--merge-similar'),
  onCrawl('index', '--remove', 'table', '--force'),
  ['index: a folder of HTML', 'documents', async (size) => indexing([await manualOf(size)])],
  ['index: warc', 'documents', indexingWarc],
  ['index: a crawl', 'documents', async (size) => indexing([], await pageIndex(size))],
  [
    'index: a crawl, `--text all`',
    'documents',
    async (size) => indexing(['--text', 'all', '--force'], await pageIndex(size)),
  ],
  [
    'index: `--append` of 1,000',
    'documents',
    async (size) => indexing([await additions(size), '--append'], await passageIndex(size)),
  ],
  ...Object.entries(EDITIONS).map(
    ([edition, language]): Feature => [
      `index: ${edition} text`,
      'documents',
      async (size) => {
        const passages = await handbookPassages(edition);
        const file = size === 'large' ? await tenfold(`passages-handbook-${edition}-tenfold.tsv`, passages) : passages;
        return indexing([file, ...(language ? ['--language', language] : [])]);
      },
    ],
  ),
];

const CRAWLING: Feature[] = [
  ['`crawl`', 'pages', async (size) => crawling(await siteOf(size))],
  ['library: `crawl()`', 'pages', async (size) => libraryJob('crawl', (await siteOf(size)).seed)],
  ['`check`', 'pages', async (size) => checking(await siteOf(size))],
  onCrawl('crawl', '--refresh'),
  onCrawl('crawl', '--select', 'heading=h1'),
  command(pageIndex, 'status'),
  command(pageIndex, 'status', '--list', 'kept'),
  command(pageIndex, 'status', '--tree'),
  ...['jsonl', 'csv', 'trec', 'links'].map((format) => command(pageIndex, 'export', '--format', format)),
  command(pageIndex, 'export', '--format', 'warc', '--output', 'exported.warc'),
  command(pageIndex, 'export', '--output', 'exported.parquet'),
  command(pageIndex, 'freeze', 'frozen.qrawl.tar.gz', '--force'),
];

const SEARCHING: Feature[] = [
  command(passageIndex, '--version'),
  command(passageIndex, '--help'),
  command(passageIndex, 'stats'),
  command(passageIndex, 'show', 'p1'),
  command(passageIndex, 'export-index', 'index.json'),
  command(passageIndex, 'export-index', 'index.ciff'),
  ...QUERIES.map((query) => command(passageIndex, 'search', query)),
  command(passageIndex, 'search', QUERIES[0], '--explain'),
  command(richIndex, 'search', 'summary:table index year:>=2010'),
  ['`search` on pages', '', async (size) => reading(await pageIndex(size), 'search', 'create index')],
];

const EVALUATING: Feature[] = [
  [
    '`eval -m all_trec`',
    '',
    async (size) => {
      const { run, qrels } = await judgedRun(size);
      return { name: 'qrawl', commands: [qrawl('eval', '-m', 'all_trec', qrels, run)] };
    },
  ],
  [
    'library: `evaluate()` of `readRun()`',
    'lines',
    async (size) => {
      const { run, qrels } = await judgedRun(size);
      return libraryJob('eval', qrels, run);
    },
  ],
  experiment('compare', 'bm25', 'qld', 'bm25 | rm3'),
  experiment('tune', GRID),
  experiment('train'),
];

function bySize(about: string, features: Feature[]): Suite {
  return {
    about,
    bySize: true,
    contests: (largest) =>
      features.map(
        ([name, unit, side]): Contest => ({
          name,
          unit,
          sides: async () => (largest === 'large' ? [await side('small'), await side('large')] : [await side('small')]),
        }),
      ),
  };
}

export const wide: Suite = bySize('Every feature, on small and large input', [
  ...CRAWLING,
  ...READING,
  ...SEARCHING,
  ...rankerFeatures(passageIndex, 'passages', PASSAGE_RANKERS),
  ...rankerFeatures(richIndex, 'rich records', ['impact', 'bm25 | filter(year:>=2010)']),
  ...rankerFeatures(windowIndex, 'windows', ['bm25 | maxp', 'bm25 | sump']),
  ...rankerFeatures(pageIndex, 'pages', PAGE_RANKERS),
  ...EVALUATING,
]);
