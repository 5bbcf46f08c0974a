import { prose, scratchFolder } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprintPage } from '../pages/fingerprint.js';
import { hashWords } from '../pages/words.js';
import { joinGroup, regroupIfNeeded, representativeOf } from './duplicates.js';
import { serialKey, Tables } from './tables.js';

const at = (path) => `http://a.test${path}`;
const story = prose('story', 500);

const terms = prose('terms', 300);
/** Pages with one title and a long text in common. */
const alike = (title, path, own, kept = path, more = {}) => [path, { title, text: `${terms}\n${own}`, ...more }, kept];

/** Each page, and the one that is kept for it. */
const PAGES = [
  ['/story', { text: `${story} at 09:14` }, '/a/long/canonical'],
  ['/copy', { text: `${story} at 10:15` }, '/a/long/canonical'],
  ['/print', { text: `${story} at 10:15`, title: 'Print', canonical: at('/a/long/canonical') }, '/a/long/canonical'],
  ['/a/long/canonical', { text: `${story} ${prose('comments', 200)}` }, '/a/long/canonical'],
  ['/wrongly-canonical', { text: prose('other'), canonical: at('/story') }, '/wrongly-canonical'],
  ['/twin-b', { text: prose('twin') }, '/twin-a'],
  ['/twin-a', { text: prose('twin') }, '/twin-a'],
  ['/twin-longer', { text: prose('twin') }, '/twin-a'],
  ['/priced', { text: prose('twin'), fields: { price: ['5'] } }, '/priced'],
  ['/bolt', { text: `Bolt ${prose('terms', 300)}`, headings: ['Bolt'] }, '/bolt'],
  ['/nut', { text: `Nut ${prose('terms', 300)}`, headings: ['Nut'] }, '/nut'],
  ['/news', { text: `${prose('news', 400)} 1`, title: 'A b c d | News', headings: ['A b c d'] }, '/news'],
  ['/news/print', { text: `${prose('news', 400)} 2`, title: 'Print: A b c d', headings: ['A b c d'] }, '/news'],
  ['/list', { text: `${prose('intro', 100)} ${prose('one', 70)}` }, '/list'],
  ['/list/2', { text: `${prose('intro', 100)} ${prose('two', 70)}`, canonical: at('/list') }, '/list/2'],
  ['/photo/1', { text: 'Next', pictures: ['1.jpg'] }, '/photo/1'],
  ['/photo/2', { text: 'Next', pictures: ['2.jpg'] }, '/photo/2'],
  ['/red', { text: 'No description.', title: 'Red' }, '/red'],
  ['/blue', { text: 'No description.', title: 'Blue' }, '/blue'],
  alike('Shirt', '/shirt?colour=red', 'Dyed red by hand.'),
  alike('Shirt', '/shirt?colour=blue', 'Dyed blue by hand.'),
  alike('Mug', '/m/1', 'Glaze: dark green'),
  alike('Mug', '/m/2', 'Glaze: white'),
  alike('Rope', '/r/a', 'Now only £12.50'),
  alike('Rope', '/r/b', 'Now only £19.00'),
  alike('Nail', '/n/a', 'Length\t40'),
  alike('Nail', '/n/b', 'Length\t60'),
  alike('API', '/f/1', 'readInt', '/f/1', { headings: ['API', 'readInt'] }),
  alike('API', '/f/2', 'readLong', '/f/2', { headings: ['API', 'readLong'] }),
  alike('Tent', '/t/1', '', '/t/1', { headings: ['Small tent'] }),
  alike('Tent', '/t/2', '', '/t/2', { headings: ['Large tent'] }),
  alike('Tale', '/tale/of-winter', 'A winter tale\nViews: 17\nLast built: 09:14', '/node/7'),
  alike('Tale', '/node/7', 'A winter tale\nViews: 18\nLast built: 09:15'),
  alike('Shoe', '/s/a', 'Size: 41\n59 zł'),
  alike('Shoe', '/s/b', 'Size: 42\n59 zł'),
  alike('Hook', '/h/a', 'Load: 100 kg'),
  alike('Hook', '/h/b', 'Load: 200 kg'),
  alike('Bericht', '/b/a', 'Aufrufe: 17\nBuild: a81f\nStand\t3. Mai 2026'),
  alike('Bericht', '/b/b', 'Aufrufe: 18\nBuild: 77c0\nStand\t4. Juni 2026', '/b/a'),
  alike('Fire', '/news/fire', 'News from the archive, at /news/fire'),
  alike('Fire', '/archive/fire', 'News from the archive, at /archive/fire', '/news/fire'),
  ['/s', { text: prose('self'), canonical: 'file:///s' }, '/says-itself'],
  ['/says-itself', { text: prose('self'), canonical: at('/says-itself') }, '/says-itself'],
];

it('keeps the same pages in whatever order they arrive', async () => {
  const tables = await Tables.open(scratchFolder());
  const order = fc.shuffledSubarray(PAGES, { minLength: PAGES.length });
  await fc.assert(
    fc.asyncProperty(order, async (pages) => {
      await tables.clearAll();
      pages.forEach(([path, content], serial) => {
        const fingerprint = fingerprintPage(
          at(path),
          { title: 'Title', fields: {}, links: [], headings: [], pictures: [], ...content },
          hashWords(content.text),
          Buffer.of(),
        );
        tables.put('urls', at(path), { serial });
        tables.put('texts', serialKey(serial), content);
        tables.put('prints', serialKey(serial), fingerprint);
        joinGroup(tables, { ...fingerprint, url: at(path), serial });
      });
      const representatives = () => PAGES.map(([path]) => representativeOf(tables, at(path)));
      expect(representatives()).toEqual(PAGES.map(([, , kept]) => at(kept)));
      await regroupIfNeeded(tables, { needsRegrouping: true });
      expect(representatives()).toEqual(PAGES.map(([, , kept]) => at(kept)));
    }),
  );
  await tables.close();
});
