import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { hasOutsideData, outsideData, projectData, qrawl, scratchFile, scratchFolder } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';

const rowsOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('prints the main text, or all of it', async () => {
  const page = projectData('pages/blog-with-spam.html');
  const [main, all] = await Promise.all([qrawl(['extract', page]), qrawl(['extract', '--text', 'all', page])]);
  expect(rowsOf(main.stdout)).toMatchObject([
    { id: 'blog-with-spam', title: 'First frost | Allotment Notes', date: '2025-10-09' },
  ]);
  expect(main.stdout).not.toContain('casino');
  expect(all.stdout).toContain('casino');
  expect(main.stderr).toContain('Next: qrawl index');
});

it('reads the files that it can, and names each of the others', async () => {
  const packed = gzipSync('<meta charset="iso-8859-1"><p>café');
  const files = {
    'cut.html.gz': packed.subarray(0, 20),
    'v1.2.html.gz': packed,
    'paper.pdf': '%PDF-1.7',
    'folder/a': '',
    'B.HTM': 'b',
  };
  const names = ['cut.html.gz', 'v1.2.html.gz', 'paper.pdf', 'folder', 'missing.html', 'B.HTM'];
  const { status, stdout, stderr } = await qrawl(['extract', ...names], { cwd: scratchFolder(files) });
  expect(rowsOf(stdout)).toMatchObject([
    { id: 'v1.2', text: 'café' },
    { id: 'B', text: 'b' },
  ]);
  expect(stderr.trimEnd().split('\n')).toEqual([
    'qrawl: Cannot extract cut.html.gz: its gzip data is damaged or cut short.',
    'qrawl: Cannot extract paper.pdf: the PDF is broken or cut short.',
    'qrawl: Cannot use folder: it is a folder.',
    'qrawl: Cannot use missing.html: no such file or directory.',
    'qrawl: 4 files of 6 could not be read.',
  ]);
  expect(status).toBe(2);
});

it('reads Markdown and plain text by their extensions', async () => {
  const cwd = scratchFolder({ 'a.md': '# Title\n\nSome *words*', 'b.txt': '<p> is a tag' });
  expect(rowsOf((await qrawl(['extract', 'a.md', 'b.txt'], { cwd })).stdout)).toMatchObject([
    { id: 'a', title: 'Title', text: 'Some words' },
    { id: 'b', title: '', text: '<p> is a tag' },
  ]);
});

it('names the scanned pages of a PDF', async () => {
  const { status, stdout, stderr } = await qrawl(['extract', 'partly-scanned.pdf'], { cwd: projectData('documents') });
  expect(rowsOf(stdout)).toMatchObject([{ scannedPages: [2, 3, 8] }]);
  expect(stderr).toContain('partly-scanned.pdf: pages 2-3, 8 look scanned, and gave no text.');
  expect(status).toBe(0);
});

it('refuses a page that unpacks past the limit', async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, 'a'));
  const { status, stderr } = await qrawl([
    'extract',
    scratchFile('big.html.gz', Buffer.concat(Array(65).fill(megabyte))),
  ]);
  expect(stderr).toContain('larger than 64 MB');
  expect(status).toBe(2);
});

// The weights were fitted on these pages, so the scores say nothing of unseen sites: scripts/fit-extraction measures that.
// Extraction is deterministic, so each is held to the figure in docs/extraction.md, and a change either way fails.
describe.skipIf(!hasOutsideData)('on the pages that the model was fitted on', () => {
  it.each([
    ['articles', 0.985],
    ['wcxb', 0.884],
  ])('the F1 on %s is %d', async (set, published) => {
    const cwd = outsideData('extraction', set, 'html');
    const { stdout } = await qrawl(['extract', ...readdirSync(cwd)], { cwd });
    const texts = scratchFile(
      'texts.json',
      JSON.stringify(Object.fromEntries(rowsOf(stdout).map(({ id, text }) => [id, text]))),
    );
    const report = execFileSync(process.execPath, [
      outsideData('extraction/score.mjs'),
      outsideData('extraction', set),
      texts,
    ]);
    expect(Number(String(report).trimEnd().split('\n').at(-1))).toBeCloseTo(published, 3);
  });
});
