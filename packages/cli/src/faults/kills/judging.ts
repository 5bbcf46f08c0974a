import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@qrawl/testing';
import { copyOf, numberedTexts, type Workplace, workplace } from '../workplace.js';
import { moments, type Scenario } from './scenario.js';

type Server = ReturnType<Workplace['start']> & { url: string };

async function startServer(place: Workplace): Promise<Server> {
  const server = place.start(['serve', '--port', '0', '--json', '--threads', '1']);
  const first = await Promise.race([once(server.child.stdout!, 'data'), server.finished]);
  assert(Array.isArray(first), JSON.stringify(first));
  return { ...server, url: JSON.parse(String(first[0])).url };
}

/** Grades the documents from `first` up to `end`, until the server dies. Gives the first that was not confirmed. */
async function grade({ url }: Server, first: number, end: number): Promise<number> {
  for (let document = first; document < end; document++) {
    const response = await fetch(new URL('/api/grades', url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ topic: '1', document: `${document}`, grade: document % 4, hash: '0'.repeat(16) }),
    }).catch(() => undefined);
    if (!response) return document;
    assert.equal(response.status, 200);
  }
  return end;
}

function gradesIn({ cwd }: Workplace): string[] {
  const file = join(cwd, 'qrawl-data/qrels.txt');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
}

/** Gives the milliseconds that the grades took. */
async function gradeTheRest(place: Workplace, count: number): Promise<number> {
  const server = await startServer(place);
  const started = performance.now();
  try {
    await grade(server, gradesIn(place).length, count);
    return performance.now() - started;
  } finally {
    server.child.kill();
    await server.finished;
  }
}

export const killJudging: Scenario = async (plan) => {
  const count = 30 * plan.scale;
  const before = workplace(
    scratchFolder({ 'docs.tsv': numberedTexts(0, count, 10), 'qrawl-data/topics.tsv': '1\tcommon\n' }),
  );
  await before.output('index', 'docs.tsv');
  const unbroken = copyOf(before);
  const ms = await gradeTheRest(unbroken, count);
  const expected = gradesIn(unbroken);
  assert.equal(expected.length, count);

  let struck = 0;
  for (const share of moments(plan)) {
    const place = copyOf(before);
    const server = await startServer(place);
    setTimeout(() => server.child.kill('SIGKILL'), share * ms);
    const [confirmed] = await Promise.all([grade(server, 0, count - 1), server.finished]);
    assert.deepEqual(gradesIn(place).slice(0, confirmed), expected.slice(0, confirmed), 'confirmed grades were lost');
    await gradeTheRest(place, count);
    assert.deepEqual([gradesIn(place), place.litter()], [expected, []]);
    struck += Number(confirmed < count - 1);
  }
  return struck;
};
