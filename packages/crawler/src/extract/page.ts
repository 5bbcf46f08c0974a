import { InputError } from '@qrawl/errors';
import { DomHandler, Parser } from 'htmlparser2';
import type { ExtractOptions, PageContent } from './content.js';
import { selectFields } from './fields.js';
import { LinkCollector } from './links.js';
import { type Block, OutlineBuilder } from './outline.js';
import { squeezed } from './whitespace.js';

const DEEPEST_NESTING = 25_000;
const FURNITURE = new Set(['nav', 'footer', 'aside']);

function isFurniture({ box }: Block): boolean {
  for (let at: typeof box | undefined = box; at; at = at.parent) if (FURNITURE.has(at.tag)) return true;
  return false;
}

/** Parses a page once, and gives its text, metadata, links and selected fields. */
export function extractPage(html: string, options: ExtractOptions = {}): PageContent {
  const outline = new OutlineBuilder();
  const links = new LinkCollector(options.resources ?? false);
  const dom = Object.keys(options.select ?? {}).length > 0 ? new DomHandler() : undefined;
  const page: PageContent = {
    title: '',
    text: '',
    headings: [],
    robots: [],
    links: links.links,
    fragments: links.fragments,
    fields: {},
  };
  const open: string[] = [];
  new Parser({
    onopentag(tag, attributes) {
      if (open.push(tag) > DEEPEST_NESTING) throw new InputError('The page nests elements more than 25,000 deep.');
      dom?.onopentag(tag, attributes);
      outline.open(tag, attributes);
      links.open(tag, attributes);
      if (tag === 'base') page.base ??= attributes.href;
      if (tag === 'link' && attributes.rel?.toLowerCase() === 'canonical') page.canonical ??= attributes.href;
      if (tag === 'meta' && /^(robots|qrawl)$/i.test(attributes.name ?? '')) page.robots.push(attributes.content ?? '');
    },
    ontext(text) {
      dom?.ontext(text);
      outline.text(text);
      links.text(text);
      if (open.at(-1) === 'title' && !open.includes('svg')) page.title += text;
    },
    onclosetag(tag) {
      open.pop();
      dom?.onclosetag();
      outline.close();
      if (tag === 'a') links.endAnchor();
    },
  }).end(html);
  outline.endBlock();
  const main = options.text === 'all' ? [] : outline.blocks.filter((block) => !isFurniture(block));
  const blocks = main.length > 0 ? main : outline.blocks;
  page.title = squeezed(page.title);
  page.text = blocks.map((block) => block.text).join('\n');
  page.headings = blocks.filter((block) => block.box.isInHeading).map((block) => block.text);
  if (dom) page.fields = selectFields(dom.root, options.select!);
  return page;
}
