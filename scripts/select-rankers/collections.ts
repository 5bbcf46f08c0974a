// The judged collections on which blend and web are chosen and tested.
import { join } from 'node:path';
import { readQrels, readTopics, type Topic } from '../../packages/collections/src/index.js';
import { evaluate, type Qrels, type ScoredDocument } from '../../packages/evaluation/src/index.js';
import { type IndexReader, openIndex } from '../../packages/indexer/src/index.js';
import { createRanker } from '../../packages/ranking/src/index.js';
import { outsideData, qrawl, scratchFolder, serveFolder } from '../../packages/testing/src/index.js';

export interface Judged {
  topics: Topic[];
  qrels: Qrels;
}

export interface Collection extends Judged {
  name: string;
  index: IndexReader;
}

const data = (path: string): string => outsideData('collections', path);

async function succeed(dir: string, ...args: string[]): Promise<void> {
  const { status, stderr } = await qrawl(['--dir', dir, ...args]);
  if (status !== 0) throw new Error(stderr);
}

async function indexed(dir: string, ...args: string[]): Promise<IndexReader> {
  await succeed(dir, 'index', ...args);
  return openIndex(join(dir, 'index/main'));
}

export async function readJudged(topicsFile: string, qrelsFile: string, ids?: 'position'): Promise<Judged> {
  const qrels = await readQrels(data(qrelsFile));
  return { qrels, topics: (await readTopics(data(topicsFile), { ids })).filter(({ id }) => qrels.has(id)) };
}

/** Cranfield, CACM, Vaswani and SciFact's test topics. */
export async function textCollections(): Promise<Collection[]> {
  const cranfield = await readJudged('cranfield/cran.qry', 'cranfield/cranqrel', 'position');
  for (const grades of cranfield.qrels.values()) {
    for (const [id, grade] of grades) grades.set(id, grade > 0 ? 5 - grade : 0);
  }
  const index = (file: string, ...options: string[]) => indexed(scratchFolder(), data(file), ...options);
  return [
    { name: 'Cranfield', index: await index('cranfield/cran.all.1400.gz', '--fields=title,abstract'), ...cranfield },
    {
      name: 'CACM',
      index: await index('cacm/cacm.all.gz', '--fields=title,abstract,authors,keywords'),
      ...(await readJudged('cacm/query.text', 'cacm/qrels.text')),
    },
    {
      name: 'Vaswani',
      index: await index('vaswani/doc-text.trec.gz'),
      ...(await readJudged('vaswani/query-text.trec', 'vaswani/qrels')),
    },
    {
      name: 'SciFact',
      index: await index('scifact/corpus.jsonl.gz'),
      ...(await readJudged('scifact/queries.jsonl', 'scifact/qrels/test.tsv')),
    },
  ];
}

/** Crawls a folder from a loopback server into a new collection folder. `paths` are those that were asked for. */
export async function crawlFolder(folder: string): Promise<{ dir: string; paths: string[] }> {
  const dir = scratchFolder();
  const server = await serveFolder(folder);
  try {
    await succeed(dir, 'crawl', `${server.origin}/index.html`, '--delay=0');
    return { dir, paths: server.log.map(({ url }) => url) };
  } finally {
    await server.close();
  }
}

/** Indexes a crawl without the pages whose links give the answers away. The judgments name pages by relative paths. */
export async function siteCollection(name: string, dir: string, hidden: string[], judged: Judged): Promise<Collection> {
  const index = await indexed(dir, ...hidden.map((glob) => `--exclude=${glob}`));
  const fullId = (path: string): string => {
    const doc = index.resolve(path);
    return doc === undefined ? path : index.id(doc);
  };
  const qrels: Qrels = new Map();
  for (const [topic, grades] of judged.qrels) {
    qrels.set(topic, new Map([...grades].map(([path, grade]) => [fullId(path), grade])));
  }
  return { name, index, topics: judged.topics, qrels };
}

export async function postgresqlCollection(dir: string): Promise<Collection> {
  const judged = await readJudged('postgresql-manual/topics.tsv', 'postgresql-manual/qrels.txt');
  return siteCollection('PostgreSQL', dir, ['/bookindex.html'], judged);
}

/** Every other topic, from the first (0) or the second (1). */
export function half(collection: Collection, which: 0 | 1): Collection {
  return { ...collection, topics: collection.topics.filter((_, place) => place % 2 === which) };
}

export async function ndcgAt10({ index, topics, qrels }: Collection, spec: string): Promise<number> {
  const ranker = await createRanker(index, spec);
  const hits = new Map<string, ScoredDocument[]>();
  for (const { id, text } of topics) hits.set(id, await ranker.search(text));
  const asked = new Map(topics.map(({ id }) => [id, qrels.get(id)!]));
  return evaluate(asked, { tag: 'run', topics: hits }, { measures: ['ndcg_cut.10'] }).means.ndcg_cut_10;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
