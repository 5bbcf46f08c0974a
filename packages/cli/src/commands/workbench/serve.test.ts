import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { qrawl, scratchFolder, serveWorkbench } from '@qrawl/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';

const documents = (count) =>
  Array.from({ length: count }, (_, i) => `d${i}\t${'red '.repeat(1 + (i % 7))}planet ${i}\n`).join('');
const model = (weight) => `export default { params: { c: 1 }, weigh: ({ c }) => (tf) => ${weight} };`;
const cwd = scratchFolder({
  'docs.tsv': documents(40),
  'mine.mjs': model('c * tf'),
  'other.mjs': `(await import('node:fs')).writeFileSync('ran', ''); ${model('tf')}`,
  'stuck.mjs': `import { writeFileSync } from 'node:fs';
    export default { prepare: () => ({ query, hits }) => {
      if (query.text === 'stuck') for (writeFileSync('stuck', ''); ; );
      if (query.text === 'quit') process.exit(1);
      return hits;
    } };`,
});
const run = (...args) => qrawl(args, { cwd });
const PATIENTLY = { timeout: 30_000 };
let server;

/** Through node:http, as fetch will not send another Host. */
async function ask(path, { body, method = body ? 'POST' : 'GET', headers, to = server } = {}) {
  const sent = request(`${to.url}api/${path}`, { method, headers: { 'content-type': 'application/json', ...headers } });
  const [response] = await once(sent.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
  return { status: response.statusCode, headers: response.headers, ...JSON.parse(await text(response)) };
}

beforeAll(async () => {
  await run('index', 'docs.tsv');
  server = await serveWorkbench(cwd, 'bm25', './mine.mjs');
  await ask('topics', { body: { text: 'red planet' } });
});
afterAll(() => server.stop());

describe('the API', () => {
  it('answers as search --json does', async () => {
    const printed = await run('search', 'red plnet', '--ranker', 'bm25 | rm3', '-k', '3', '--explain', '--json');
    const response = await fetch(`${server.url}api/search?q=red+plnet&ranker=bm25|rm3&k=3&explain=1`);
    expect(`${await response.text()}\n`).toBe(printed.stdout);
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  });

  it('gives the same pool as qrawl pool, and the same figures as qrawl compare', async () => {
    const [{ documents }] = (await ask('pool?ranker=bm25&ranker=qld&depth=4')).topics;
    const { hash } = await ask(`document?id=${documents[0].id}`);
    await ask('grades', { body: { topic: '1', document: documents[0].id, grade: 2, hash } });
    const pooled = await run('pool', 'bm25', 'qld', '--depth', '4');
    expect(pooled.stdout).toBe(
      documents
        .slice(1)
        .map(({ id, title }) => `1\t${id}\tnew\t${title}\n`)
        .join(''),
    );
    const compared = JSON.parse((await run('compare', 'bm25', './mine.mjs', '--json')).stdout);
    const { comparison } = await ask('results');
    expect(comparison.systems.map(({ scores }) => scores)).toEqual(compared.systems.map(({ scores }) => scores));
  });

  it('counts as missed only what is relevant at the level asked for', async () => {
    const { id: topic } = await ask('topics', { body: { text: 'nowhere' } });
    await ask('grades', { body: { topic, document: 'd1', grade: 1, hash: (await ask('document?id=d1')).hash } });
    const missed = async (level) => (await ask(`rankings?topic=${topic}&level=${level}`)).rankings[0].missed;
    expect([await missed(1), await missed(2)]).toEqual([1, 0]);
  });

  it('completes the last word', async () => {
    expect(await ask('suggest?q=red+pla')).toMatchObject({ completions: ['red planet'], isPartial: true });
    expect(await ask('suggest?q=red+planet')).toMatchObject({ completions: [], isPartial: false });
  });

  const hash = '0'.repeat(16);
  it.each([
    ['search', {}, 400, 'q is missing'],
    ['search?q=a&q=b', {}, 400, 'q must be one text'],
    ['search?q=a&k=-1', {}, 400, 'k must be a whole number from 1 to 1000'],
    ['search?q=a&k=1001', {}, 400, 'k must be a whole number'],
    ['search?q=a&rankr=qld', {}, 400, 'Did you mean "ranker"?'],
    ['search?q=a&ranker=bm25(', {}, 400, 'Cannot read the ranker'],
    ['search?q=a&ranker=bm25(b=2)', {}, 400, 'b of bm25 must be'],
    ['results?measure=nope', {}, 400, 'nope'],
    ['pool?topic=99', {}, 400, 'no topic "99"'],
    ['document?id=nope', {}, 404, 'no document "nope"'],
    ['nope', {}, 404, 'nothing at /api/nope'],
    ['grades', {}, 405, 'takes POST'],
    ['topics', { body: '{' }, 400, 'not valid JSON'],
    ['topics', { body: '[]' }, 400, 'must be a JSON object'],
    ['topics', { body: { text: ' ' } }, 400, 'needs a query'],
    ['topics', { body: { text: 'red planet' } }, 409, 'already has'],
    ['topics', { body: { text: 'x'.repeat(70_000) } }, 413, 'at most 64 KiB'],
    ['topics', { body: { text: 'x' }, headers: { 'content-type': 'text/plain' } }, 415, 'application/json'],
    ['grades', { body: { topic: '1', document: 'd1', grade: 4, hash } }, 400, 'grade must be'],
    ['grades', { body: { topic: '1', document: 'd0\n2 0 d1', grade: 1, hash } }, 400, 'no document'],
    ['grades', { body: { topic: '1', document: 'd0', grade: 1, hash, replaces: 3 } }, 409, 'meanwhile'],
    ['status', { headers: { host: 'elsewhere.test' } }, 403, 'Host'],
    ['status', { headers: { host: 'localhost.elsewhere.test:80' } }, 403, 'Host'],
    ['status', { headers: { 'sec-fetch-site': 'cross-site' } }, 403, 'other sites'],
    ['topics', { body: { text: 'x' }, headers: { origin: 'http://127.0.0.1' } }, 403, 'Origin'],
    ['topics', { body: { text: 'x' }, headers: { origin: 'null' } }, 403, 'Origin'],
  ])('refuses %s, case %#', async (path, options, status, cause) => {
    expect(await ask(path, options)).toMatchObject({ status, error: expect.stringContaining(cause) });
  });

  it('runs no file that a request names', async () => {
    for (const path of ['search?q=a&', 'controls?', 'pool?', 'progress?', 'rankings?topic=1&', 'results?', 'report?']) {
      expect((await ask(`${path}ranker=rrf(bm25,./other.mjs)`)).status, path).toBe(403);
    }
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  it('reads a ranker again when it is saved, and says what is wrong with it', async () => {
    const search = () => ask('search?q=red&ranker=./mine.mjs(c=2)');
    expect((await search()).hits[0].score).toBe(14);
    writeFileSync(join(cwd, 'mine.mjs'), 'export default {{');
    expect(await search()).toMatchObject({ status: 400, error: expect.stringContaining('Cannot load the ranker') });
    expect((await ask('status')).problem).toContain('mine.mjs');
    writeFileSync(join(cwd, 'mine.mjs'), model('c * tf * 10'));
    expect((await search()).hits[0].score).toBe(140);
    expect((await ask('status')).problem).toBeUndefined();
  });

  it('picks up a new index, and fails no request meanwhile', async () => {
    writeFileSync(join(cwd, 'docs.tsv'), `${documents(40)}late\tcomet\n`);
    const built = run('index', 'docs.tsv');
    const statuses = new Set();
    await vi.waitFor(async () => {
      const { status, hits } = await ask('search?q=comet');
      statuses.add(status);
      expect(hits).toHaveLength(1);
    }, PATIENTLY);
    expect([(await built).status, ...statuses]).toEqual([0, 200]);
  });
});

it('stops a search that does not end, and answers others meanwhile', async () => {
  const to = await serveWorkbench(cwd, 'bm25 | ./stuck.mjs', '--timeout', '5', '--threads', '2');
  try {
    const search = (q) => ask(`search?q=${q}&ranker=bm25|./stuck.mjs`, { to });
    await vi.waitFor(async () => expect((await search('red')).status).toBe(200), PATIENTLY);
    const stuck = search('stuck');
    await vi.waitUntil(() => existsSync(join(cwd, 'stuck')), PATIENTLY);
    expect((await Promise.race([stuck, ask('search?q=red', { to })])).status).toBe(200);
    expect(await stuck).toMatchObject({ status: 503, error: expect.stringContaining('more than 5 seconds') });
    expect((await search('quit')).status).toBe(500);
    await vi.waitFor(async () => expect((await search('red')).status).toBe(200), PATIENTLY);
  } finally {
    expect(await to.stop('SIGINT')).toBe(0);
  }
});

it('keeps every grade that it confirmed when it is killed', async () => {
  await run('index', 'docs.tsv', '--dir', 'killed');
  writeFileSync(join(cwd, 'killed/topics.tsv'), '1\tred\n');
  const confirmed = [];
  for (const first of [0, 20]) {
    const to = await serveWorkbench(cwd, '--dir', 'killed', '--threads', '1');
    const ids = Array.from({ length: 20 }, (_, i) => `d${first + i}`);
    const shown = await Promise.all(ids.map((id) => ask(`document?id=${id}`, { to })));
    let answers = 0;
    await Promise.allSettled(
      shown.map(async ({ id, hash }) => {
        const { saved } = await ask('grades', { to, body: { topic: '1', document: id, grade: 2, hash, judge: 'me' } });
        if (saved) confirmed.push(id);
        if (++answers === 5) await to.stop('SIGKILL');
      }),
    );
  }
  expect(confirmed.length).toBeGreaterThanOrEqual(10);
  const { topics } = JSON.parse(
    (await run('pool', 'bm25', '--depth', '40', '--all', '--json', '--dir', 'killed')).stdout,
  );
  const judged = topics[0].documents.filter(({ grade, judge }) => grade === 2 && judge === 'me');
  expect(judged.map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed));
  expect(readFileSync(join(cwd, 'killed/qrels.txt'), 'utf8')).toMatch(/^(1 0 d\d+ 2\n)+$/);
  expect(readdirSync(join(cwd, 'killed/index/main')).filter((name) => name.startsWith('view'))).toEqual([]);
});

it('keeps every grade and topic that two servers on one folder confirm', async () => {
  await run('index', 'docs.tsv', '--dir', 'twice');
  writeFileSync(join(cwd, 'twice/topics.tsv'), '1\tred\n');
  const servers = await Promise.all([0, 1].map(() => serveWorkbench(cwd, '--dir', 'twice', '--threads', '1')));
  onTestFinished(() => Promise.all(servers.map((each) => each.stop())));
  const ids = Array.from({ length: 40 }, (_, i) => `d${i}`);
  const sendAll = (path, bodyOf) =>
    Promise.all(ids.map((id, i) => ask(path, { to: servers[i % 2], body: bodyOf(id) })));
  const linesOf = (name) =>
    readFileSync(join(cwd, 'twice', name), 'utf8')
      .trim()
      .split('\n')
      .sort();

  const grades = await sendAll('grades', (document) => ({ topic: '1', document, grade: 2, hash: '0'.repeat(16) }));
  const topics = await sendAll('topics', (text) => ({ text }));
  expect([...grades, ...topics].flatMap(({ error }) => error ?? [])).toEqual([]);
  expect(linesOf('qrels.txt')).toEqual(ids.map((id) => `1 0 ${id} 2`).sort());
  expect(linesOf('judgments.jsonl')).toHaveLength(ids.length);
  expect(linesOf('topics.tsv')).toEqual(['1\tred', ...topics.map(({ id, text }) => `${id}\t${text}`)].sort());
});

it('says why it cannot start', async () => {
  expect(await run('serve', '--dir', 'empty')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no index'),
  });
  expect(await run('serve', './absent.ts')).toMatchObject({ status: 2, stderr: expect.stringContaining('absent.ts') });
  const taken = await run('serve', '--port', new URL(server.url).port);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
});

it('merges qrels, reports their agreement, and replaces no file unasked', async () => {
  const cwd = scratchFolder({
    'a.txt': '1 0 x 0\n1 0 y 2\n1 0 z 1\n',
    'b.txt': '1 0 x 0\n1 0 y 2\n1 0 z 0\n2 0 x 3\n',
  });
  const { stdout, stderr } = await qrawl(['qrels', 'merge', 'a.txt', 'b.txt'], { cwd });
  expect(stdout).toBe('1 0 x 0\n1 0 y 2\n1 0 z 1\n2 0 x 3\n');
  expect(stderr).toMatch(/same grade +2 \(66\.7%\)\n +Cohen's kappa +0\.500/);
  expect((await qrawl(['qrels', 'merge', 'a.txt', 'b.txt', '-o', 'a.txt'], { cwd })).status).toBe(2);
});
