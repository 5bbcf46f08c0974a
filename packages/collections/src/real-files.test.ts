import { hasOutsideData, outsideData } from '@qrawl/testing';
import { describe, expect, test } from 'vitest';
import { readDocuments, readQrels, readTopics } from './index.js';

async function read(path) {
  const documents = [];
  for await (const batch of readDocuments([outsideData(path)])) documents.push(...batch);
  return documents;
}

describe.skipIf(!hasOutsideData)('files as they are distributed', () => {
  test.each([
    ['collections/cranfield', 1400, '1'],
    ['collections/cacm/cacm.all.gz', 3204, '1'],
    ['collections/cacm/html-edition', 3204, 'CACM-0001'],
    ['collections/vaswani', 11429, '1'],
    ['collections/scifact', 5183, '4983'],
    ['warc/example.warc.gz', 1, 'http://example.com/'],
    ['warc/example-wget-bad-target-uri.warc.gz', 1, 'http://example.com/'],
    ['warc/example-iana.org-chunked.warc', 1, 'http://www.iana.org/'],
    ['warc/whirlwind.warc.wet.gz', 1, 'https://an.wikipedia.org/wiki/Escopete'],
  ])('%s has %i documents', async (path, count, firstId) => {
    const documents = await read(path);
    expect([documents.length, new Set(documents.map(({ id }) => id)).size, documents[0].id]).toEqual([
      count,
      count,
      firstId,
    ]);
    expect(documents[0].text).not.toMatch(/^$|\ufffd|<\/\w+>/);
  });

  test('a WARC file of one redirect has no documents', async () => {
    await expect(read('warc/redirect.warc')).rejects.toThrow('Found no documents');
  });

  test.each([
    ['topics/topics.robust04.txt', 250, '301', 'International Organized Crime'],
    ['topics/topics.adhoc.51-100.txt', 50, '51', 'Airbus Subsidies'],
    ['topics/topics.microblog2011.txt', 50, 'MB001', 'BBC World Service staff cuts'],
    ['topics/topics.web.201-250.txt', 50, '201', 'raspberry pi'],
    ['topics/topics.covid-round5.xml', 50, '1', 'coronavirus origin'],
    ['topics/topics.dl19-passage.txt', 43, '156493', 'do goldfish grow'],
    ['collections/cranfield/cran.qry', 225, '1', 'what similarity laws'],
    ['collections/cacm/query.text', 64, '1', 'What articles exist'],
    ['collections/cacm/html-edition/topics.cacm.txt', 64, '1', 'What articles exist'],
    ['collections/vaswani/query-text.trec', 93, '1', 'MEASUREMENT OF'],
    ['collections/scifact/queries.jsonl', 1109, '0', '0-dimensional biomaterials'],
    ['collections/postgresql-manual/topics.tsv', 3001, '1', '$libdir'],
  ])('%s has %i topics', async (path, count, id, start) => {
    const topics = await readTopics(outsideData(path));
    expect([topics.length, topics[0].id, topics[0].text.slice(0, start.length)]).toEqual([count, id, start]);
    expect(topics.filter(({ text }) => /^$|\n|^Topic:|<\/?(title|desc)/.test(text))).toEqual([]);
  });

  test.each([
    ['topics.robust04.txt', 'desc'],
    ['topics.robust04.txt', 'narr'],
    ['topics.adhoc.51-100.txt', 'narr'],
    ['topics.web.201-250.txt', 'desc'],
    ['topics.covid-round5.xml', 'desc'],
    ['topics.covid-round5.xml', 'narr'],
  ])('every topic in %s has a %s', async (name, field) => {
    const topics = await readTopics(outsideData('topics', name), { field });
    expect(topics.filter(({ text }) => text.length < 10 || /^(Description|Narrative)\b/.test(text))).toEqual([]);
  });

  test.each([
    ['topics/qrels.dl19-passage.txt', 43, { 0: 5158, 1: 1601, 2: 1804, 3: 697 }],
    ['topics/qrels.covid-round5.txt', 50, { '-1': 2, 0: 12239, 1: 4233, 2: 6677 }],
    ['collections/cranfield/cranqrel', 225, { '-1': 225, 1: 128, 2: 387, 3: 734, 4: 363 }],
    ['collections/cacm/qrels.text', 52, { 1: 796 }],
    ['collections/cacm/html-edition/qrels.cacm.txt', 52, { 1: 796 }],
    ['collections/vaswani/qrels', 93, { 1: 2083 }],
    ['collections/scifact/qrels/test.tsv', 300, { 1: 339 }],
    ['collections/scifact/qrels/train.tsv', 809, { 1: 919 }],
    ['collections/postgresql-manual/qrels.txt', 3001, { 1: 3323 }],
  ])('%s judges %i topics', async (path, topics, grades) => {
    const qrels = await readQrels(outsideData(path));
    const counts = {};
    for (const judgments of qrels.values())
      for (const grade of judgments.values()) counts[grade] = (counts[grade] ?? 0) + 1;
    expect([qrels.size, counts]).toEqual([topics, grades]);
  });
});
