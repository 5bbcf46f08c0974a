import { readFileSync } from 'node:fs';
import { article, projectData, serveSite } from '@qrawl/testing';
import { expect, it } from 'vitest';
import { isDroppedDocument } from '../pages/media.js';
import { listUrls } from '../store/list.js';
import { withCrawl } from '../store/reader.js';
import { crawled } from './trial.js';

const file = (name) => readFileSync(projectData(`documents/${name}`));
const sentAs = (type, body) => ({ headers: { 'content-type': type }, body });
const untyped = (body) => sentAs('application/octet-stream', body);
const siteOf = (routes) => serveSite({ '/': article('/', Object.keys(routes)), '*': article('linked'), ...routes });

it('keeps documents however they are labelled, and says why one cannot be read', async () => {
  const site = await siteOf({
    '/paper.pdf': sentAs('application/pdf', file('paper.pdf')),
    '/get.php?id=1': untyped(file('across.pdf')),
    '/get.php?id=2': untyped(file('minutes.docx')),
    '/guide.md': untyped('# Guide\n\nSee [the rest](rest.html).'),
    '/COPYING': untyped('Copy this as you like. '.repeat(5000)),
    '/main.c': untyped('int main;'),
    '/empty': untyped(''),
    '/scanned.pdf': sentAs('application/pdf', file('scanned.pdf')),
    '/encrypted.pdf': sentAs('application/pdf', file('encrypted.pdf')),
    '/cut.docx': untyped(file('minutes.docx').subarray(0, 5000)),
  });
  const { outcomes, folder } = await crawled(site);
  expect(outcomes).toMatchObject({
    '/paper.pdf': 'kept',
    '/get.php?id=1': 'kept',
    '/get.php?id=2': 'kept',
    '/rest.html': 'kept',
    '/main.c': 'not-text binary or other data',
    '/empty': 'not-text binary or other data',
    '/scanned.pdf': 'unreadable the PDF is scanned: it has pictures and no text',
    '/encrypted.pdf': 'unreadable the PDF is encrypted, and needs a password',
    '/cut.docx': 'unreadable the Word file is broken or cut short',
  });
  await withCrawl(folder, async (crawl) => {
    expect(crawl.page(`${site.origin}/paper.pdf`).title).toBe('Rain on the Allotment');
    expect(crawl.page(`${site.origin}/guide.md`).title).toBe('Guide');
    expect(crawl.page(`${site.origin}/COPYING`).text).toBe('Copy this as you like. '.repeat(5000).trim());
  });
  const requests = site.paths().length;
  await crawled(site, { folder });
  expect(site.paths()).toHaveLength(requests);
});

it('keeps a partly scanned PDF, and says which pages it lacks', async () => {
  const site = await siteOf({ '/part.pdf': untyped(file('partly-scanned.pdf')) });
  const [url, omission] = [`${site.origin}/part.pdf`, 'pages 2-3, 8 look scanned, and gave no text'];
  const notes = [];
  const { folder } = await crawled(site, { onNote: (note) => notes.push(note) });
  expect(notes).toEqual([`${url}: ${omission}.`]);
  const listed = [];
  await withCrawl(folder, async (crawl) => {
    for await (const entry of listUrls(crawl, 'kept')) listed.push(entry);
  });
  expect(listed).toMatchObject([{ reason: undefined }, { url, reason: omission }]);
});

it('fetches a file that came cut short again, when asked to retry', async () => {
  const whole = file('minutes.docx');
  let sent = whole.subarray(0, 5000);
  const site = await siteOf({ '/minutes.docx': () => untyped(sent) });
  const { folder } = await crawled(site);
  sent = whole;
  expect((await crawled(site, { folder })).outcomes['/minutes.docx']).toMatch(/^unreadable/);
  expect((await crawled(site, { folder, retryFailed: true })).outcomes['/minutes.docx']).toBe('kept');
});

it('cuts an untyped binary short, whatever its size', async () => {
  const neverEnds = (_request, _visit, response) => {
    response.writeHead(200, { 'content-type': 'application/octet-stream', 'content-length': 2 ** 32 });
    response.write(Buffer.alloc(8192));
  };
  const { outcomes } = await crawled(await siteOf({ '/disk': neverEnds }));
  expect(outcomes['/disk']).toBe('not-text binary or other data');
});

it('allows a PDF four times the size of a page', async () => {
  const site = await siteOf({
    '/small.pdf': untyped(file('across.pdf')),
    '/large.pdf': sentAs('application/pdf', file('paper.pdf')),
    '/long.md': untyped('word '.repeat(4000)),
  });
  const { outcomes } = await crawled(site, { maxBytes: 10_000 });
  const tooLarge = expect.stringMatching(/^over-limit larger than/);
  expect(outcomes).toMatchObject({ '/small.pdf': 'kept', '/large.pdf': tooLarge, '/long.md': tooLarge });
});

it.each([
  ['application/pdf', true],
  ['application/octet-stream', true],
  ['image/png', false],
  ['binary data', false],
])('knows whether to fetch again what was dropped as %s', (reason, isDue) => {
  expect(isDroppedDocument({ kind: 'not-text', reason })).toBe(isDue);
});
