import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpCollection, qrawl, scratchFolder } from '@qrawl/testing';
import { beforeAll, expect, it } from 'vitest';

/** Slow enough on its first thread that the work is shared, and it leaves a mark when another thread loads it. */
const SLOW = `
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
if (!isMainThread) writeFileSync('shared', '');
export default {
  params: { power: 1 },
  prepare: ({ power }) => async ({ hits }) => {
    if (isMainThread && process.env.PAUSE) await new Promise((resolve) => setTimeout(resolve, Number(process.env.PAUSE)));
    return hits.map((hit) => ({ ...hit, score: hit.score + (hit.doc % 7) ** power }));
  },
};`;

const cwd = scratchFolder({ ...madeUpCollection(40), 'slow.ts': SLOW, 'study.yaml': 'systems: [bm25, qld]\n' });
const run = (args, env) => qrawl([...args, '--dir', '.'], { cwd, env });
const json = async (args, env) => JSON.parse((await run([...args, '--json'], env)).stdout);
beforeAll(() => run(['index', 'documents.jsonl']));

it('compares, with a report, and will not write that over an input', async () => {
  const { status, stdout } = await run(['compare', 'bm25', 'bm25 | rm3', '-m', 'map', '--report', 'r.html']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^map +bm25 +0\.\d{4}.*\n +bm25 \| rm3 .*\d+\/\d+\/\d+/m),
  ]);
  expect(readFileSync(join(cwd, 'r.html'), 'utf8').match(/<rect[^>]*data-topic/g)).toHaveLength(40);
  expect(await run(['compare', 'bm25', '--report', 'qrels.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('overwrite'),
  });
});

it('trains, and takes the held-out run in place of the model', async () => {
  const { heldOut } = await json(['train', 'qld', '-o', 'model.json', '--run', 'held.run', '--folds', '3']);
  expect((await json(['compare', 'held.run'])).systems[0].scores['nDCG@10']).toBe(heldOut);
  expect(await run(['compare', 'bm25 | ltr(model.json)'])).toMatchObject({ status: 2, stdout: '' });
});

it.each([
  [['tune', 'bm25 | ./slow.ts(power=0..1:0.2)'], '9', ({ grid, heldOut }) => [grid, heldOut]],
  [['compare', 'bm25 | ./slow.ts'], '50', ({ systems }) => systems[0].perTopic],
])('gives the same result on one thread and two: %j', async (args, PAUSE, result) => {
  writeFileSync(join(cwd, 'shared'), 'not yet');
  const alone = await json([...args, '--threads', '1']);
  expect(result(await json([...args, '--threads', '2'], { PAUSE }))).toEqual(result(alone));
  expect(readFileSync(join(cwd, 'shared'), 'utf8')).toBe('');
});

it('runs an experiment, and then reuses its runs', async () => {
  const first = await run(['experiment', 'study.yaml']);
  expect(first.stderr).toContain('Ran qld');
  expect(await run(['experiment', 'study.yaml'])).toMatchObject({
    stdout: first.stdout,
    stderr: expect.stringContaining('Reused qld'),
  });
});
