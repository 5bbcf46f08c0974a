import { plainText, prose, scratchFolder, serveSite } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crawled } from '../engine/trial.js';
import { processResponse } from '../pages/process.js';
import { mergeSettings } from '../settings.js';
import { joinGroup, regroupIfNeeded, representativeOf } from './groups.js';
import { serialKey, Tables } from './tables.js';

const at = (path) => `http://a.test${path}`;
const html = (title, body, canonical) =>
  `<title>${title}</title>${canonical ? `<link rel="canonical" href="${canonical}">` : ''}<main>${body}</main>`;
const paragraphs = (...names) => names.map((name) => `<p>${prose(name, 60)}</p>`).join('');

const TOWNS = ['York', 'Leeds'];
const SORTS = '<p><a href="?by=name">Name</a> <a href="?by=size">Size</a></p>';

/** Two pages with one title and a long text in common, of which both are kept. */
const alike = (name, own) =>
  [1, 2].map((number) => [`/${name}/${number}`, html(name, paragraphs('terms', 'more terms') + own(number))]);
const beside = (name, own) =>
  [1, 2].map((number) => [`/${name}/${number}`, html(name, paragraphs('terms', 'more terms')) + own(number)]);
const copies = (name, own) => beside(name, own).map((page) => [...page, `/${name}/1`]);
const STORY = html('Story', paragraphs('start', 'on', 'middle'), '/the-whole-story');
const short = (name, own) => [1, 2].map((number) => [`/${name}/${number}/`, html(name, own(number))]);

/** Each page, its HTML, and the one that is kept for it if that is another. */
const PAGES = [
  ['/twin-a', html('Twin', paragraphs('twin', 'tail'))],
  ['/twin-b', html('Twin', paragraphs('twin', 'tail')), '/twin-a'],
  ['/twin-reordered', html('Twin', paragraphs('tail', 'twin'))],
  ['/files', html('Files', SORTS + paragraphs('one', 'two'))],
  ['/files?by=size', html('Files', SORTS + paragraphs('two', 'one')), '/files'],
  [
    '/twin-with-menu',
    `${html('Twin', paragraphs('twin', 'tail'))}<nav><a href="/login?from=b">Sign on</a></nav>`,
    '/twin-a',
  ],
  ['/twin-retitled', html('Other twin', paragraphs('twin', 'tail'))],
  ['/s', html('Self', paragraphs('self')), '/says-itself'],
  ['/says-itself', html('Self', paragraphs('self'), '/says-itself')],
  ['/n', html('Named', paragraphs('named')), '/is-named'],
  ['/is-named', html('Named', paragraphs('named'))],
  ['/m', html('Named', paragraphs('named'), '/is-named'), '/is-named'],
  ['/a', html('Print: Story', paragraphs('start', 'on'), '/b'), '/the-whole-story'],
  ['/b', html('Story', paragraphs('start', 'on', 'middle'), '/the-whole-story'), '/the-whole-story'],
  ['/the-whole-story', `${html('Story', paragraphs('start', 'on', 'middle', 'end'))}<aside><p>By Jo<p>Share</aside>`],
  ['/story/2', html('Story', paragraphs('start', 'on', 'middle', 'sequel'), '/the-whole-story')],
  ['/story/photo', html('Story', `${paragraphs('start', 'on', 'middle')}<img src="p.jpg">`, '/the-whole-story')],
  ['/story/other', html('Tale', paragraphs('start', 'on', 'middle'), '/the-whole-story')],
  ['/blog', html('Blog', paragraphs('first post', 'second post', 'third post'), '/blog')],
  ['/blog/first', html('First | Blog', paragraphs('first post'), '/blog')],
  ['/each', html('Loop', paragraphs('loop'), '/other')],
  ['/other', html('Loop', paragraphs('loop'), '/each'), '/each'],
  ...[1, 2].map((number) => [
    `/mirror/${number}/`,
    html(
      'Mirror',
      `${paragraphs('mirror')}<img src="plan.png"><p>See <a href="next?k=${`${number}f`.repeat(8)}">this</a> too.`,
    ),
    '/mirror/1/',
  ]),
  ...alike('word', (number) => `<p>We are hiring in ${TOWNS[number - 1]} from next spring.</p>`),
  ...alike('number', (number) => `<p>Size: ${number}</p>`),
  ...alike('sign', (number) => `<p>Change: ${'+-'[number - 1]}5</p>`),
  ...alike('score', (number) => `<p>Home<p>${number}<p>Away<p>${3 - number}`),
  ...alike('route', (number) => `<dl><dt>From<dd>${TOWNS[number - 1]}<dt>To<dd>${TOWNS[2 - number]}</dl>`),
  ...alike('picture', (number) => `<img src="/${number}.jpg">`),
  ...alike('lazy', (number) => `<img src="/blank.gif" data-src="/${number}.jpg">`),
  ...alike('background', (number) => `<div style="background: url(/${number}.jpg)"></div>`),
  ...alike('video', (number) => `<video><source src="/${number}.mp4"></video>`),
  ...alike('frame', (number) => `<iframe src="http://b.test/embed/${number}"></iframe>`),
  ...alike('target', (number) => `<p>You can <a href="/get?id=${number}">download the form</a> and send it to us.</p>`),
  ...beside('facts', (number) => `<aside><dl><dt>Town<dd><a href="/towns">${TOWNS[number - 1]}</a></dl></aside>`),
  ...beside('figures', (number) => `<div class="sidebar"><table><tr><th>Rooms<td>${number}</table></div>`),
  ...beside('comments', (number) => `<section id="comments">${paragraphs(`reply ${number}`)}</section>`),
  ...beside('tab', (number) => `<div hidden>${paragraphs(`details ${number}`)}</div>`),
  ...beside('dishes', (number) => `<ul class="menu"><li>Pie from ${TOWNS[number - 1]}<li>Soup</ul>`),
  ...beside('branch', (number) => `<footer>Our shop in ${TOWNS[number - 1]}</footer>`),
  ...beside('card', (number) => `<div class="card-footer">${number} EUR</div><footer>Shop</footer>`),
  ...copies('time', (number) => `<div class="footer">Generated at 09:14:${number * 9} in 0.${number} s</div>`),
  ...copies('trail', (number) => `<div class="breadcrumbs"><a href="/${number}">${TOWNS[number - 1]}</a></div>`),
  ...copies('session', (number) => `<aside>See <a href="/help?visit=${number}">FAQ</a></aside>`),
  ['/story/replies', `${STORY}<section id="comments">${paragraphs('reply')}</section>`],
  ['/story/print', `${STORY}<aside>By Jo</aside>`, '/the-whole-story'],
  ...short('album', () => '<p>A photograph.</p><img src="photo.jpg">'),
  ...short('index', () => '<a href="report.pdf">report.pdf</a>'),
  ...short('shell', () => '<p>Loading</p><script src="/app.js"></script>'),
];

it('merges only what loses nothing, in whatever order pages arrive', async () => {
  const tables = await Tables.open(scratchFolder());
  const head = { status: 200, headers: { 'content-type': 'text/html' } };
  const processed = new Map();
  for (const [path, source] of PAGES) {
    const task = { ...mergeSettings(undefined, {}), url: at(path), head, body: Buffer.from(source), expands: true };
    processed.set(path, (await processResponse(task)).page);
  }
  const expected = PAGES.map(([path, , kept = path]) => [path, at(kept)]);
  const found = () => PAGES.map(([path]) => [path, representativeOf(tables, at(path))]);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(PAGES, { minLength: PAGES.length }), async (pages) => {
      await tables.clearAll();
      const streamed = pages.map(([path], serial) => {
        const { text, fingerprint } = processed.get(path);
        tables.put('urls', at(path), { serial });
        tables.putBytes('texts', serialKey(serial), text);
        tables.put('prints', serialKey(serial), fingerprint);
        return joinGroup(tables, at(path), fingerprint);
      });
      expect(found()).toEqual(expected);
      expect(streamed).toEqual(expect.arrayContaining(expected.map(([, kept]) => kept)));
      await regroupIfNeeded(tables, { needsRegrouping: true });
      expect(found()).toEqual(expected);
    }),
    { numRuns: 40, seed: 1, endOnFailure: true },
  );
  await tables.close();
});

it.each([
  ['/print', '/story'],
  ['/story', '/print'],
])('folds a page into its canonical in a crawl of %s and then %s', async (...paths) => {
  const site = await serveSite({
    '/print': html('Story', paragraphs('start', 'middle'), '/story'),
    '/story': html('Story', paragraphs('start', 'middle', 'end')),
  });
  const { outcomes } = await crawled(site, { seeds: paths.map((path) => site.origin + path), perHost: 1 });
  expect(outcomes).toEqual({ '/print': 'duplicate of /story', '/story': 'kept' });
});

it('keeps plain files apart whose lines are in another order', async () => {
  const site = await serveSite({
    '/a': plainText('mix\nbake'),
    '/b': plainText('bake\nmix'),
    '/c': plainText('mix\nbake'),
  });
  const { outcomes } = await crawled(site, { seeds: ['/a', '/b', '/c'].map((path) => site.origin + path) });
  expect(outcomes).toEqual({ '/a': 'kept', '/b': 'kept', '/c': 'duplicate of /a' });
});
