import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { projectData, zipOf } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { omissionOf } from '../omission.js';
import { isolatedReader } from './isolated.js';
import { contentTypeOf, readContent } from './registry.js';
import { UnreadableDocument } from './unreadable.js';

const file = (name) => readFileSync(projectData(`documents/${name}`));
const read = (name) => readContent(contentTypeOf({ path: name }).name, file(name));

/** A PDF whose pages all draw the same thing. */
function repeatedPage(pages, drawing) {
  const stream = deflateSync(drawing).toString('latin1');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages}/Kids[${'3 0 R '.repeat(pages)}]>>`,
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>',
    `<</Filter/FlateDecode/Length ${stream.length}>>stream\n${stream}\nendstream`,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

describe('PDF', () => {
  it('gives the paragraphs that were typed, over two columns and pages', async () => {
    const { title, text, headings, links } = await read('paper.pdf');
    expect(title).toBe('Rain on the Allotment');
    expect(headings).toEqual([title, 'Gauges', 'Barrels']);
    expect(links).toMatchObject([{ href: 'https://rain.example/guide', text: 'the guide' }]);
    const lines = text.split('\n');
    expect(lines.slice(0, 3)).toEqual([
      'Gauges',
      expect.stringMatching(
        /^The first difficulty .* official .* café in Zürich 1 and .* undisturbed beside .* winters\.$/,
      ),
      '1 It was sold as a vase.',
    ]);
    expect(text).toContain('so well-known that');
    const typed = file('paper.tex').toString().split('\n\n').slice(-2);
    expect(lines.slice(-2)).toEqual(typed.map((source) => source.split('\n\\end')[0].replaceAll('\n', ' ')));
    expect(text).not.toContain('Journal');
  });

  it.each(['across.pdf', 'restricted.pdf', 'sideways.pdf'])(
    'sorts out columns that are drawn across, but no table: %s',
    async (name) => {
      expect((await read(name)).text.split('\n')).toEqual([
        expect.stringMatching(/^The left column .* the leaves\.$/),
        expect.stringMatching(/^The right column .* the shed\.$/),
        expect.stringMatching(/^This sentence/),
        'Beans 12',
        'Plums 7',
        'Leeks 30',
      ]);
    },
  );

  it.each([
    ['is scanned', file('scanned.pdf')],
    ['is encrypted', file('encrypted.pdf')],
    ['is broken', file('paper.pdf').subarray(0, 40_000)],
    ['is broken', Buffer.alloc(0)],
    ['has no text', repeatedPage(1, '0 0 m 9 9 l S')],
  ])('says that one %s', async (fault, bytes) => {
    const error = await readContent('pdf', bytes).catch((error) => error);
    expect(error).toBeInstanceOf(UnreadableDocument);
    expect(error.message).toContain(`The PDF ${fault}`);
  });

  it('names the scanned pages, and none that is blank or has a figure', async () => {
    const content = await read('partly-scanned.pdf');
    expect(content.text).toContain('The left column');
    expect(content.scannedPages).toEqual([2, 3, 8]);
    expect(omissionOf(content)).toBe('pages 2-3, 8 look scanned, and gave no text');
    expect(await read('paper.pdf')).not.toHaveProperty('scannedPages');
  });

  it('refuses too many pages', async () => {
    await expect(readContent('pdf', repeatedPage(10_001, ''))).rejects.toThrow('more than 10,000 pages');
  });

  it('stops at the time limit, and reads the next file', async () => {
    const slow = isolatedReader('pdf', 1).read(repeatedPage(10_000, 'q Q '.repeat(5_000_000)), {});
    const next = read('paper.pdf');
    await expect(slow).rejects.toThrow('takes more than 1 s');
    expect((await next).title).toBe('Rain on the Allotment');
  });
});

describe('Word', () => {
  it('gives the title, text, notes and links', async () => {
    expect(await read('minutes.docx')).toMatchObject({
      title: 'Minutes of the Shed Committee',
      text: 'Repairs\nThe roof in Zürich leaks, as the survey found.\nItem\nCost\nFelt\n40\nThe other shed is dry.',
      links: [{ href: 'https://rain.example/survey', text: 'the survey' }],
    });
  });

  it("reads LibreOffice's text boxes, shapes, tracked changes and notes, but nothing hidden", async () => {
    const { title, text, headings, links } = await read('notice.docx');
    expect([title, ...headings]).toEqual(['Notice of Works', 'Notice of Works', 'Water']);
    expect(text.split('\n')).toEqual([
      'Water',
      'The taps are off on Friday until noon.',
      'Fill a can the night before.',
      // LibreOffice writes a paragraph's shapes before its frames.
      'Pond',
      'Mind the trench.',
      'North gate',
      'Plots 1 to 9',
      'Costs',
      'Pipe',
      '90',
      'Ask at the 図書館, or read the plan.',
      'See the rota.',
      'It is a draft.',
    ]);
    expect(links).toMatchObject([
      { href: 'https://rain.example/plan#pipes', text: 'the plan' },
      { href: 'https://rain.example/rota', text: 'the rota' },
    ]);
  });

  it("reads python-docx's fields, symbols, formulas and breaks", async () => {
    const { title, text, links } = await read('fields.docx');
    expect(title).toBe('Seed Order');
    expect(text.split('\n')).toEqual([
      'Beans',
      'Table 1',
      'Beans',
      'Early peas too',
      'Back to page 1',
      'Sow 5 μg',
      'yield area',
      'שעועית',
      'Moved',
      'One page',
      'Another',
    ]);
    expect(links).toMatchObject([
      { href: 'https://rain.example/beans', text: 'Beans' },
      { href: 'https://rain.example/peas#early', text: 'Early peas' },
    ]);
  });

  it('finds the body by its relationship, and ends at a style that is based on itself', async () => {
    const related = (role, target) =>
      `<Relationships><Relationship Type="a/${role}" Target="${target}"/></Relationships>`;
    const parts = {
      '_rels/.rels': related('officeDocument', '/word/document2.xml'),
      'word/_rels/document2.xml.rels': related('styles', 'styles.xml'),
      'word/styles.xml': '<styles><style styleId="a"><basedOn val="a"/></style></styles>',
      'word/document2.xml':
        '<document><body><p><pPr><pStyle val="a"/></pPr><r><t>A &amp; B</t></r></p></body></document>',
    };
    expect((await readContent('docx', zipOf(parts))).text).toBe('A & B');
  });

  it('is told from other zip files by its first bytes', () => {
    for (const name of ['minutes.docx', 'notice.docx', 'fields.docx'])
      expect(contentTypeOf({ bytes: file(name) })?.name, name).toBe('docx');
    expect(contentTypeOf({ bytes: zipOf({ 'a.txt': 'a', 'password/a.xml': 'a' }) })).toBeUndefined();
  });

  it.each([
    ['is broken', () => file('minutes.docx').subarray(0, 5000)],
    ['is broken', () => zipOf({ 'a.txt': 'a' })],
    ['has more than 32 MB', () => zipOf({ 'word/document.xml': ' '.repeat(33 * 2 ** 20) })],
  ])('says that a file %s', async (fault, make) => {
    await expect(readContent('docx', make())).rejects.toThrow(`The Word file ${fault}`);
  });
});

it.each([
  ['/a.md', '# A', 'markdown'],
  ['/a.rst', 'A', 'text'],
  ['/v1.2/COPYING', 'A', 'text'],
  ['/README.Debian', 'A', 'text'],
  ['/about', '<!DOCTYPE html>', 'html'],
  ['/get.php', '%PDF-1.7', 'pdf'],
  ['/main.c', 'int a;', undefined],
  ['/program', '\x7fELF\x02\x01\x01\0\0\0', undefined],
])('knows the untyped %s', (path, start, name) => {
  expect(contentTypeOf({ mediaType: 'application/octet-stream', path, bytes: Buffer.from(start) })?.name).toBe(name);
});

it('finds the title and the addresses in plain text', async () => {
  const source = '.. _label:\n\n====\nRain\n====\n\nSee http://a.test/b_(c), (https://a.test/d) and <http://a.test/e>.';
  const { title, links } = await readContent('text', Buffer.from(source));
  expect(title).toBe('Rain');
  expect(links.map(({ href }) => href)).toEqual(['http://a.test/b_(c)', 'https://a.test/d', 'http://a.test/e']);
});
