import { Parser } from 'htmlparser2';
import { normalizeUrl } from '../urls/normalize.js';

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

const ROOTS = new Set(['urlset', 'sitemapindex', 'rss', 'feed']);

function parseXml(xml: string): Sitemap | undefined {
  const listed: Sitemap = { pages: [], sitemaps: [] };
  const open: string[] = [];
  let root: string | undefined;
  let text = '';
  const parser = new Parser(
    {
      onopentag(tag, { href, rel = 'alternate' }) {
        const name = tag.replace(/^.*:/, '').toLowerCase();
        root ??= name;
        // No sitemap nests deeply, and the parser's time grows with the square of the depth.
        if (!ROOTS.has(root) || open.length > 32) parser.pause();
        if (name === 'link' && open.at(-1) === 'entry' && href && rel === 'alternate') listed.pages.push(href);
        open.push(name);
        text = '';
      },
      ontext(more) {
        text += more;
      },
      onclosetag(_, isImplied) {
        const place = `${open.at(-2)} ${open.pop()}`;
        if (isImplied) return;
        if (place === 'url loc' || place === 'item link') listed.pages.push(text);
        if (place === 'sitemap loc') listed.sitemaps.push(text);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return ROOTS.has(root ?? '') ? listed : undefined;
}

/** Reads a sitemap or sitemap index, in any form that sitemaps.org allows: XML, RSS, Atom, or a URL a line. */
export function parseSitemap(text: string, url: string): Sitemap | undefined {
  const isList = /^\s*https?:\/\//.test(text);
  const listed = isList ? { pages: text.match(/^\s*https?:.*/gm) ?? [], sitemaps: [] } : parseXml(text);
  const resolved = (hrefs: string[]) => hrefs.flatMap((href) => (href.trim() && normalizeUrl(href, url)) || []);
  return listed && { pages: resolved(listed.pages), sitemaps: resolved(listed.sitemaps) };
}
