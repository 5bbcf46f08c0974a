import { readdirSync } from 'node:fs';
import { createRanker } from '@qrawl/ranking';
import { hasOutsideData, manualFolder } from '@qrawl/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  crawlFolder,
  half,
  mean,
  ndcgAt10,
  postgresqlCollection,
  textCollections,
} from '../../../../scripts/select-rankers/collections.js';

test.skipIf(!hasOutsideData)('blend beats bm25 on each of four collections, by the published margins', async () => {
  const [bm25, blend] = [{}, {}];
  for (const collection of await textCollections()) {
    const { name, index } = collection;
    [bm25[name], blend[name]] = [await ndcgAt10(collection, 'bm25'), await ndcgAt10(collection, 'blend')];
    await index.close();
    expect(blend[name], name).toBeGreaterThan(bm25[name]);
  }
  expect(mean(Object.values(bm25))).toBeCloseTo(0.487, 3);
  expect(mean(Object.values(blend))).toBeGreaterThanOrEqual(0.52);
  expect(blend.SciFact).toBeGreaterThanOrEqual(0.705);
});

const manual = manualFolder('postgresql-doc-15');

describe.skipIf(!hasOutsideData || !manual)('the PostgreSQL manual', () => {
  let crawl, collection;
  beforeAll(async () => {
    crawl = await crawlFolder(manual);
    collection = await postgresqlCollection(crawl.dir);
  });
  afterAll(() => collection.index.close());

  test('is crawled whole, each page once', () => {
    const pages = readdirSync(manual).filter((name) => name.endsWith('.html'));
    expect(pages.length).toBeGreaterThanOrEqual(1169);
    expect(crawl.paths.filter((path) => path.endsWith('.html')).sort()).toEqual(pages.map((name) => `/${name}`).sort());
    expect([collection.index.documents, collection.index.resolve('bookindex.html')]).toEqual([
      pages.length - 1,
      undefined,
    ]);
  });

  test.each(['bm25', 'web'])('%s has CREATE INDEX on the first page for "create index"', async (spec) => {
    const hits = await (await createRanker(collection.index, spec)).search('create index');
    expect(hits.map(({ doc }) => doc)).toContain(collection.index.resolve('sql-createindex.html'));
  });

  test('web reaches 0.865 on the topics that chose its settings, and on the others', async () => {
    for (const which of [0, 1]) expect(await ndcgAt10(half(collection, which), 'web')).toBeGreaterThanOrEqual(0.865);
  });
});
