import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { projectData, qrawl, scratchFolder, serveFolder } from '@qrawl/testing';
import { expect, test } from 'vitest';

function start(cwd: string, args: string[] = [], env = {}) {
  return promisify(execFile)(process.execPath, [projectData('../scripts/start.mjs'), ...args], {
    env: { ...process.env, INIT_CWD: cwd, TMPDIR: scratchFolder(), ...env },
  });
}

test("npm start goes from a URL to scores, twice over, and leaves the user's collection alone", async () => {
  const cwd = scratchFolder({ 'qrawl-data/topics.tsv': '1\tmine\n' });
  const scores = [];
  for (const env of [{}, { QRAWL_DIR: join(cwd, 'qrawl-data') }]) {
    const { stdout } = await start(cwd, [], env);
    expect(stdout.match(/(?<=^\$ qrawl )\w+/gm)).toEqual(['crawl', 'index', 'search', 'run', 'eval']);
    expect(stdout).toContain('/moons/europa.html');
    scores.push(Number(stdout.match(/^ndcg_cut_10\s+all\s+(\S+)/m)?.[1]));
  }
  expect(scores[0]).toBeGreaterThan(0.6);
  expect(scores[1]).toBe(scores[0]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(['qrawl-data', join('qrawl-data', 'topics.tsv')]);
});

test("npm start with arguments runs the command in the caller's folder", async () => {
  const cwd = scratchFolder({ 'page.html': '<title>Here</title><p>Some text.' });
  const { stdout } = await start(cwd, ['extract', 'page.html']);
  expect(JSON.parse(stdout)).toMatchObject({ id: 'page', title: 'Here' });
  await expect(start(cwd, ['no-such-command'])).rejects.toMatchObject({ code: 2 });
});

test('a crawl of the sample site keeps the front page and exactly the judged pages', async () => {
  const site = await serveFolder(projectData('site'));
  const cwd = scratchFolder();
  await qrawl(['crawl', `${site.origin}/`, '--delay', '0'], { cwd });
  await site.close();
  const { stdout } = await qrawl(['export'], { cwd });
  const kept = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).url.slice(site.origin.length + 1));
  const judged = readFileSync(projectData('qrels.txt'), 'utf8').match(/\S+\.html/g);
  expect(new Set(kept)).toEqual(new Set(['', ...judged]));
  expect(site.log.filter(({ url }) => /drafts|printing/.test(url))).toEqual([]);
});
