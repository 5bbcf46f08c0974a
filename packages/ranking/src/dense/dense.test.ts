import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { buildIndex, openIndex } from '@qrawl/indexer';
import { scratchFile, scratchFolder, serve } from '@qrawl/testing';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createRanker, plainQuery } from '../index.js';
import { passagesOf } from './passages.js';

const DOCUMENTS = [
  { id: 'cats', text: 'a cat and a kitten and one dog' },
  { id: 'dogs', title: 'Puppy', text: 'a dog' },
  { id: 'long', text: `${'fish '.repeat(500)}${'kitten '.repeat(400)}${'fish '.repeat(500)}` },
  { id: 'empty', text: '' },
];
const embed = (text) => [/cat|kitten/gi, /dog|puppy/gi, /fish/gi].map((words) => text.match(words)?.length ?? 0);

let folder, index, server, requests, misbehave;
beforeEach(async () => {
  folder = scratchFolder();
  await buildIndex(folder, DOCUMENTS, { threads: 1 });
  index = await openIndex(folder);
  [requests, misbehave] = [[], () => false];
  server = await serve(async (request, response) => {
    const body = await json(request);
    requests.push(body);
    if (misbehave(response, request)) return;
    const data = body.input.map((text, index) => ({ index, embedding: embed(text) })).reverse();
    response.end(JSON.stringify({ data }));
  });
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all([index.close(), server.close()]);
});

const dense = (more = '') => `dense(url=${server.origin}, model=pets${more && `, ${more}`})`;
const search = async (spec, query, request) => (await createRanker(index, spec)).search(query, request);
const ids = async (...args) => (await search(...args)).map(({ id }) => id);
const sent = () => requests.flatMap(({ input }) => input);

describe('an endpoint', () => {
  test('scores a long page as its best passage, in batches', async () => {
    const hits = await search(dense('batch=2'), 'cat');
    expect(hits.map(({ id, score }) => `${id} ${score.toFixed(3)}`)).toEqual([
      'long 1.000',
      'cats 0.894',
      'dogs 0.000',
    ]);
    expect(Math.max(...requests.map(({ input }) => input.length))).toBe(2);
    expect(sent()).toContain('Puppy\na dog');
    expect([server.log[0].url, requests[0].model]).toEqual(['/v1/embeddings', 'pets']);
    expect(await ids(`rrf(bm25, ${dense()})`, 'cat')).toEqual(['cats', 'long', 'dogs']);
  });

  test('is asked for each text once: by searches at once, by later rankers, and after a rebuild', async () => {
    const ranker = await createRanker(index, dense());
    const [first] = await Promise.all([ranker.search('cat'), ranker.search('cat')]);
    expect(await search(dense(), 'cat')).toEqual(first);
    expect(new Set(sent()).size).toBe(sent().length);

    await index.close();
    await buildIndex(folder, [{ id: 'new', text: 'catfish' }], { append: true, threads: 1 });
    [index, requests] = [await openIndex(folder), []];
    expect(await ids(dense(), 'cat')).toEqual(['long', 'cats', 'new', 'dogs']);
    expect(sent()).toEqual(['catfish']);
  });

  test('embeds only the hits when it reranks, with the prefixes', async () => {
    await search(`bm25 | mix(${dense('query_prefix=query:, document_prefix="passage: "')})`, 'puppy');
    expect(sent()).toEqual(['query: puppy', 'passage: Puppy\na dog']);
  });

  test('is tried again after a refusal for load, a dropped connection and silence', async () => {
    const faults = [(r) => r.writeHead(429, { 'Retry-After': '0' }).end(), (r) => r.destroy(), () => true];
    misbehave = (response) => faults.shift()?.(response);
    expect(await ids(dense('timeout=1'), 'puppy', { k: 1 })).toEqual(['dogs']);
    expect(sent().slice(0, 4)).toEqual(Array(4).fill('puppy'));
  });

  test('that fails midway loses nothing', async () => {
    misbehave = (response) => requests.length > 2 && response.writeHead(503, { 'Retry-After': '0' }).end('busy');
    await expect(search(dense('batch=1, retries=2'), 'cat')).rejects.toThrow('in 3 attempts: HTTP 503 busy');
    [requests, misbehave] = [[], () => false];
    await search(dense(), 'cat');
    expect(sent()).not.toContain(DOCUMENTS[0].text);
  });

  test.each([
    [404, 'no such model', 'refused to embed with pets: HTTP 404 no such model'],
    [307, '', 'HTTP 307'],
    [200, '<html>', 'did not answer with 1 embedding'],
    [200, '{"data":[{"embedding":[null]}]}', 'did not answer with 1 embedding'],
    [200, '{"data":[{"index":1,"embedding":[1]}]}', 'did not answer with 1 embedding'],
  ])('that answers %i %s is not tried again', async (status, body, message) => {
    misbehave = (response) => response.writeHead(status, { Location: '/elsewhere' }).end(body);
    await expect(search(dense(), 'cat')).rejects.toThrow(message);
    expect(requests.length).toBe(1);
  });

  test('whose model changes size is caught', async () => {
    await search(dense(), 'cat');
    misbehave = (response) => response.end('{"data":[{"embedding":[1]}]}');
    await expect(search(dense(), 'dog')).rejects.toThrow('if the model has changed, delete');
  });

  test('gets the key, which stays out of the spec, the cache and messages', async () => {
    vi.stubEnv('QRAWL_EMBEDDINGS_KEY', 'hush-hush');
    const ranker = await createRanker(index, dense());
    await ranker.search('cat');
    expect(server.log[0].headers.authorization).toBe('Bearer hush-hush');
    const files = readdirSync(join(folder, 'cache'), { recursive: true, withFileTypes: true }).filter((f) =>
      f.isFile(),
    );
    expect(files.length).toBe(2);
    const written = files.map(({ parentPath, name }) => parentPath + name + readFileSync(join(parentPath, name)));
    expect(ranker.full + written).not.toContain('hush');
    misbehave = (response, { headers }) => response.writeHead(401).end(headers.authorization);
    await expect(ranker.search('dog')).rejects.toThrow('QRAWL_EMBEDDINGS_KEY: HTTP 401 Bearer ***');
    for (const url of [server.origin.replace('//', '//me:hush@'), `${server.origin}/v1?api_key=hush`]) {
      await expect(createRanker(index, `dense(url="${url}", model=pets)`)).rejects.toThrow('may not hold a secret');
    }
  });

  test('has no default address', async () => {
    await expect(createRanker(index, 'dense(model=pets)')).rejects.toThrow('dense needs an endpoint');
  });
});

describe('files', () => {
  const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
  const queries = () => scratchFile('q.jsonl', lines({ id: 7, text: 'cat', vector: [1, 0, 0] }));
  const vectors = lines(
    { id: 'cats', vector: [4, 3, 0] },
    { _id: 'long', embedding: [0, 0, 1] },
    { _id: 'long', embedding: [2, 0, 0] },
    { id: 'absent', vector: [1, 0, 0] },
  );

  test.each([
    ['d.jsonl', vectors],
    ['d.jsonl', `\ufeff${vectors.replaceAll('\n', '\r\n\r\n')}`],
    ['d.jsonl.gz', gzipSync(vectors)],
  ])('%s gives topics and typed queries their nearest documents', async (name, content) => {
    const [documents, notes] = [scratchFile(name, content), []];
    const spec = `dense(documents=${documents}, queries=${queries()})`;
    const ranker = await createRanker(index, spec, { onNote: (note) => notes.push(note) });
    expect((await ranker.search(plainQuery(index, 'other', '7'))).map(({ score }) => score)).toEqual([1, 0.8]);
    expect(ranker.files).toContain(documents);
    expect(notes).toEqual([expect.stringContaining('absent'), expect.stringContaining('no vector for 2 documents')]);
    expect(await ids(spec.replace(')', ', similarity=dot)'), 'cat')).toEqual(['cats', 'long']);
    await expect(ranker.search(plainQuery(index, 'other', '8'))).rejects.toThrow('no vector for topic 8');
    expect(await ids(dense(`documents=${documents}`), 'fish', { k: 1 })).toEqual(['long']);
    expect(sent()).toEqual(['fish']);
  });

  test.each([
    ['d.jsonl', '', 'holds no vectors'],
    ['d.jsonl', 'cats 1 2 3', 'is not JSON'],
    ['d.jsonl', `${vectors}{"id":"dogs","vector":[1]}`, /Line 5 of .* has 1 dimensions/],
    ['d.jsonl', '{"id":"dogs","vector":[1e99]}', 'a list of numbers'],
    ['d.jsonl', '{"id":"dogs","vector":[1,2]}', 'must come from one model'],
    ['d.jsonl', '{"id":"nobody","vector":[1,2]}', 'No document of'],
    ['d.jsonl.gz', gzipSync(vectors).subarray(0, 30), 'Cannot read'],
  ])('bad input %# is refused', async (name, content, message) => {
    const spec = `dense(documents=${scratchFile(name, content)}, queries=${queries()})`;
    await expect(search(spec, 'cat')).rejects.toThrow(message);
  });

  test('any vector is read as the nearest 32-bit floats', async () => {
    const query = queries();
    const number = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    const property = fc.asyncProperty(fc.tuple(number, number, number), async (vector) => {
      const documents = scratchFile('d.jsonl', lines({ id: 'cats', vector }));
      const [{ score }] = await search(`dense(documents=${documents}, queries=${query}, similarity=dot)`, 'cat');
      expect(score).toBe(Math.fround(vector[0]) + 0);
    });
    await fc.assert(property, { numRuns: 20 });
  });
});

test('passages hold every word, keep to their size and split no character', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', '語', '😀'), minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 60 }), fc.integer({ min: 20, max: 200 }), (words, size) => {
      const passages = passagesOf({ text: words.join(' \n') }, size);
      expect(passages.every((passage) => passage.length <= size && passage.isWellFormed())).toBe(true);
      for (const each of words.filter(({ length }) => length < size / 6)) expect(passages.join('|')).toContain(each);
    }),
  );
});
