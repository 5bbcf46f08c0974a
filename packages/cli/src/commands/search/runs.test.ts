import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { qrawl, scratchFolder, serveFolder } from '@qrawl/testing';
import { beforeAll, describe, expect, test } from 'vitest';

function inFolder(files) {
  const cwd = scratchFolder(files);
  const run = (line) => qrawl(line.split(' '), { cwd });
  async function succeed(line) {
    const result = await run(line);
    expect(result.status, result.stderr).toBe(0);
    return result;
  }
  async function refusal(line) {
    const { status, stderr } = await run(line);
    expect(status, stderr).toBe(2);
    return stderr;
  }
  return { cwd, succeed, refusal, json: async (line) => JSON.parse((await succeed(`${line} --json`)).stdout) };
}

describe('a run of a collection with judgments', () => {
  const { cwd, succeed, refusal, json } = inFolder({
    'docs.tsv': 'a\tred door\nb\tgreen door handle\nc\tblue window\n',
    'qrawl-data/topics.tsv': '1\tred door\n2\tgreen door\n3\tblue window door\n',
    'qrawl-data/qrels.txt': '1 0 a 1\n2 0 b 1\n3 0 c 1\n',
    'gaps.tsv': '1\tred door\n2\tgreen door\n4\tblue window\n',
    'loud.mjs': "console.log('loaded'); export default { params: { c: 1 }, weigh: () => (tf) => tf };",
    'new.tsv': 'n1\tdoor\n',
  });
  beforeAll(() => succeed('index docs.tsv'));

  test('refuses topics that do not line up, but not another set', async () => {
    expect(await refusal('run --topics gaps.tsv')).toContain('--topic-ids position');
    expect((await succeed('run --topics gaps.tsv --topic-ids position')).stderr).toContain('eval qrawl-data/qrels.txt');
    await succeed('run --topics gaps.tsv --no-qrels');
    expect((await succeed('run --topics new.tsv')).stderr).toContain('eval QRELS');
  });

  test('has a record in runs/, and never replaces what its ranker reads', async () => {
    await succeed('run -k 2 -o qrawl-data/runs/a.run');
    expect(JSON.parse(readFileSync(join(cwd, 'qrawl-data/runs/a.run.json'), 'utf8'))).toMatchObject({
      index: (await json('stats')).fingerprint,
      ranker: expect.stringContaining('k1=0.9'),
      topics: { count: 3 },
      k: 2,
      hits: 6,
    });
    await succeed('run -o b.run');
    expect(existsSync(join(cwd, 'b.run.json'))).toBe(false);
    expect(await refusal('run --ranker b.run -k 1 -o b.run')).toContain('would overwrite');
    expect(await refusal('train b.run -o b.run')).toContain('would overwrite');
  });

  test("a user's ranker neither logs into a run nor is replaced by one", async () => {
    const { stdout, stderr } = await succeed('run --ranker loud.mjs');
    expect([stdout.includes('loaded'), stderr.includes('loaded')]).toEqual([false, true]);
    expect(await refusal('tune loud.mjs(c=[1,2]) --run loud.mjs')).toContain('would overwrite');
    expect(await refusal('compare bm25 loud.mjs(c=2) --report loud.mjs')).toContain('would overwrite');
  });

  test('its record tells of a model trained on its topics, when tag and model are gone', async () => {
    const { stderr } = await succeed('train qld --folds 3 -o model.json -k 50 --exclude-self');
    expect(stderr).toMatch(/Next: qrawl compare .* -k 50 --exclude-self/);
    await succeed('run --ranker ltr(model.json) --tag x --record -o fitted.run');
    rmSync(join(cwd, 'model.json'));
    for (const call of ['compare bm25 fitted.run', 'compare bm25 rrf(qld,fitted.run)', 'train fitted.run --folds 3'])
      expect(await refusal(call)).toContain('model.json was trained on 3 of these');
  });

  test('the folds that tune saves are frozen with the collection', async () => {
    await succeed('tune wsum(0..1:0.5*bm25,qld) --folds 2');
    expect(await refusal('run --ranker wsum(0..1:0.5*bm25,qld)')).toContain('only qrawl tune');
    await succeed('freeze all.tar.gz');
    await succeed('unpack all.tar.gz --dir copy');
    expect(readdirSync(join(cwd, 'copy/folds'))).toEqual(readdirSync(join(cwd, 'qrawl-data/folds')));
  });
});

test("a crawl's run meets judgments in relative ids, and is never a quiet zero", async () => {
  const site = { 'index.html': '<p>Welcome. <a href="a.html">first</a>', 'a.html': '<p>All about doors' };
  const server = await serveFolder(scratchFolder(site));
  const { succeed, refusal, json } = inFolder({ 'topics.tsv': '1\tdoors\n', 'qrels.txt': '1 0 a.html 1\n' });
  await succeed(`crawl ${server.origin}/index.html --delay 0`).finally(() => server.close());
  await succeed('index');
  await succeed('run --topics topics.tsv -o a.run');
  expect((await json('eval -m map qrels.txt a.run')).scores.map).toBe(1);
  expect((await json('eval -m map qrels.txt a.run --exact-ids')).scores.map).toBe(0);
  expect(await refusal('eval qrels.txt a.run --dir elsewhere')).toContain('none would match');

  await succeed('run --topics topics.tsv --relative-ids --record -o b.run');
  const { systems } = await json('compare a.run b.run --qrels qrels.txt -m AP');
  expect(systems.map(({ scores }) => scores.AP)).toEqual([1, 1]);
});
