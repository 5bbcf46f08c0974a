// These files were written by version 0.1.0. Never write them again: a new format gets a new folder beside them.
import { cpSync } from 'node:fs';
import { projectData, qrawl, scratchFolder } from '@qrawl/testing';
import { beforeAll, describe, expect, test } from 'vitest';

const SITE = 'http://127.0.0.1:8765';

describe.each(['folder', 'archive'])('a collection %s in format 1', (kind) => {
  const dir = scratchFolder();
  async function printed(...args) {
    const { status, stdout, stderr } = await qrawl([...args, '--dir', dir]);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  const json = async (...args) => JSON.parse(await printed(...args, '--json'));
  const found = async (...args) => (await json('search', ...args)).hits.map(({ id }) => id.replace(SITE, ''));
  beforeAll(() =>
    kind === 'folder'
      ? cpSync(projectData('collection-v1'), dir, { recursive: true })
      : printed('unpack', projectData('collection-v1.tar.gz')),
  );

  test('has its crawl', async () => {
    const pages = (await printed('export'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(pages.map(({ title, aliases }) => [title, aliases])).toEqual([
      ['Worlds', []],
      ['Io', [`${SITE}/old`]],
      ['Mars', [`${SITE}/print/mars`]],
    ]);
    await printed('index', '--name', 'again', '--text', 'all');
    expect(await found('sulphur', '--name', 'again')).toEqual(['/io']);
  });

  test('has its indexes', async () => {
    expect(await found('"iron oxide" anchor:planet', '--ranker', 'bm25f | pagerank')).toEqual(['/mars']);
    expect(await found('衛星 sulph*')).toEqual(['/io']);
    expect(await found('haus', '--name', 'notes')).toEqual(['c', 'a']);
  });

  test('has its judgments', async () => {
    expect((await json('compare', 'bm25', '-m', 'map')).systems[0].scores.map).toBe(1);
    expect(await printed('pool', 'bm25')).toBe(`1\t${SITE}/\tnew\tWorlds\n`);
  });
});
