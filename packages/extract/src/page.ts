import type { PageContent, ReadOptions } from './content.js';
import { selectFields } from './fields.js';
import { candidatesOf, mainBlocks } from './main/choose.js';
import { leftOutText } from './main/left-out.js';
import { PageReader } from './reader.js';
import { regionOf } from './region.js';
import { headingsOf, isVisible, textOf } from './text.js';

/** Parses a page once, and gives its text, metadata, links and selected fields. */
export function extractPage(html: string, options: ReadOptions = {}): PageContent {
  const { text = 'main', select = {}, content, remove } = options;
  const reader = new PageReader(html, options);
  const region = content || remove ? regionOf(reader.dom!.root, options) : undefined;
  const outline = region?.outline ?? reader.outline.finish();
  const metadata = reader.metadata.finish(options.url);
  const candidates = text === 'main' && !region?.isChosen ? candidatesOf(outline, metadata) : undefined;
  const blocks = candidates ? mainBlocks(candidates) : outline.blocks.filter(isVisible);
  // The main text may leave the page's own heading to the title, but it is a heading all the same.
  const headline = candidates?.layout.blocks[candidates.layout.headline];
  const headings = headingsOf(headline && !blocks.includes(headline) ? [headline, ...blocks] : blocks);
  const { title, description, language, date, canonical, base, robots } = metadata;
  return {
    title,
    text: reader.wordCollector?.words.trim() ?? textOf(blocks),
    leftOut: options.keepsLeftOut && candidates ? leftOutText(outline.blocks, blocks, candidates.frame) : undefined,
    headings,
    description,
    language,
    date,
    canonical,
    base,
    refresh: reader.links.refresh,
    robots,
    links: reader.links.links,
    pictures: reader.links.pictures,
    media: reader.links.media,
    hasScript: metadata.hasScript,
    fragments: reader.links.fragments,
    fields: reader.dom ? selectFields(reader.dom.root, select) : {},
  };
}
