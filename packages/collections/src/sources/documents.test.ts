import { readFileSync } from 'node:fs';
import { projectData, scratchFile, scratchFolder } from '@qrawl/testing';
import { expect, it } from 'vitest';
import { readDocuments } from './read-documents.js';

const NAMES = ['encrypted.pdf', 'minutes.docx', 'paper.pdf', 'scanned.pdf'];
const file = (name) => readFileSync(projectData(`documents/${name}`));

function warcRecord(name) {
  const response = Buffer.concat([
    Buffer.from('HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\n\r\n'),
    file(name),
  ]);
  const head = `WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://a.test/${name}\r\nContent-Length: ${response.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), response, Buffer.from('\r\n\r\n')]);
}

it.each([
  ['a folder', () => [scratchFolder(Object.fromEntries(NAMES.map((name) => [name, file(name)])))]],
  ['named files', () => NAMES.map((name) => projectData(`documents/${name}`))],
  ['a WARC file', () => [scratchFile('a.warc', Buffer.concat(NAMES.map(warcRecord)))]],
])('reads the PDF and Word files in %s, and names those that it cannot', async (_, paths) => {
  const titles = [];
  const notes = [];
  for await (const batch of readDocuments(paths(), { onNote: (note) => notes.push(note) }))
    titles.push(...batch.map(({ title }) => title));
  expect(titles).toEqual(['Minutes of the Shed Committee', 'Rain on the Allotment']);
  expect(notes.slice(0, 2)).toEqual([
    expect.stringMatching(/^Skipped .*encrypted\.pdf: The PDF is encrypted/),
    expect.stringMatching(/^Skipped .*scanned\.pdf: The PDF is scanned/),
  ]);
});

it.each([
  ['a file', () => projectData('documents/partly-scanned.pdf')],
  ['a WARC file', () => scratchFile('a.warc', warcRecord('partly-scanned.pdf'))],
])('names the scanned pages of a PDF in %s', async (_, path) => {
  const documents = [];
  const notes = [];
  for await (const batch of readDocuments([path()], { onNote: (note) => notes.push(note) })) documents.push(...batch);
  expect(documents).toMatchObject([{ text: expect.stringContaining('The left column') }]);
  expect(notes).toEqual([expect.stringMatching(/partly-scanned\.pdf: pages 2-3, 8 look scanned, and gave no text\.$/)]);
});
