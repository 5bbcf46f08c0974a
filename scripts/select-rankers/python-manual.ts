import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { type Collection, crawlFolder, type Judged, siteCollection } from './collections.js';

/** One entry in this many becomes a topic. */
const STRIDE = 5;

/** The entries of a Sphinx manual's general index, each with the pages that it points to. */
function indexEntries(html: string): Judged {
  const $ = load(html);
  const judged: Judged = { topics: [], qrels: new Map() };
  $('table.indextable li').each((place, item) => {
    const links = $(item).children('a').toArray();
    if (place % STRIDE !== 0 || links.length === 0) return;
    const heading = $(item).parents('li').first().contents().first().text();
    const text = `${heading.replace(/\(.+\)\s*$/, '')} ${$(links[0]).text()}`.trim();
    if (!/[a-z]{2}/i.test(text)) return;
    judged.topics.push({ id: String(place), text });
    judged.qrels.set(String(place), new Map(links.map(({ attribs }) => [attribs.href.replace(/#.*/, ''), 1])));
  });
  return judged;
}

export async function pythonCollection(folder: string): Promise<Collection> {
  const judged = indexEntries(readFileSync(join(folder, 'genindex-all.html'), 'utf8'));
  const { dir } = await crawlFolder(folder);
  return siteCollection('Python', dir, ['/genindex*', '/py-modindex.html', '/_sources/**'], judged);
}
