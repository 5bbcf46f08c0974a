import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { PageContent } from '@qrawl/extract';
import { type HashedPage, hashPage } from '../hashing/hashed-page.js';
import { withoutTokens } from '../urls/families.js';
import { normalizeUrl, pathOf } from '../urls/normalize.js';

/** What duplicates are found by. */
export interface Fingerprint {
  /** Pages that share this are copies. */
  exact: string;
  /** A CRC-32 of each thing that it has beside its text: lines left out, media, and the targets of a short page's links. */
  extras?: number[];
  canonical?: string;
  /** Its content may be drawn by a script, so its HTML cannot show it to be a copy. */
  isShell?: boolean;
}

/** A bare number stays with the line before it, so that "Home, 2, Away, 1" is no reordering of "Home, 1, Away, 2". */
const LINE_BREAK = /\n(?![\d.,]+$)/m;

const digest = (data: string | Uint8Array) => hash('sha1', data, 'base64url').slice(0, 16);

/** All that a page says, line by line, but for its title. */
export function linesOf(page: Pick<PageContent, 'text' | 'headings'> & Partial<Pick<PageContent, 'fields'>>): string[] {
  const fields = Object.entries(page.fields ?? {}).map((field) => JSON.stringify(field));
  return [...page.text.split(LINE_BREAK), ...page.headings, ...fields];
}

/** Whether a link leads to the same page under another query, as those that sort a listing do. */
function isOwnVariant(url: string, target: string): boolean {
  return target.startsWith('?') || target.startsWith(`${pathOf(url)}?`);
}

export function fingerprintPage(
  url: string,
  content: PageContent,
  { bytes, isHtml, isRendered }: { bytes: Uint8Array; isHtml: boolean; isRendered?: boolean },
  { isShort, targets }: HashedPage = hashPage(content),
): Fingerprint {
  const { title, text, description, date, canonical } = content;
  const media = [...content.pictures, ...(content.media ?? [])];
  const leads = targets.filter((target) => target !== '' && !isOwnVariant(url, target));
  // Elsewhere the order has a meaning, as in a ranking or in "From, York, To, Leeds".
  const isSortable = content.links.some(({ href }) => isOwnVariant(url, href));
  // `photo.jpg` is another picture in each album, but a mirror of an article is the same article.
  const resolved = (address: string) => (isShort && normalizeUrl(address, url)) || address;
  const shown = media.map(resolved);
  const linked = leads.map((target) => withoutTokens(resolved(target)));
  const leftOut = content.leftOut ? content.leftOut.split(LINE_BREAK) : [];
  const parts = [linesOf(content), leftOut, shown, linked].map((items) =>
    (isSortable ? items.toSorted() : items).join('\n'),
  );
  // The order of a plain file's lines matters, and a PDF has pictures with no address, so there only the bytes can tell.
  const source = isHtml && text !== '' ? '' : digest(bytes);
  const exact = digest([title, description, date, ...parts, source].join('\0'));
  const undrawn = isRendered ? /<(?:canvas|svg)\b/i : /<(?:script|svg)\b/i;
  const isShell = isHtml && isShort && undrawn.test(Buffer.from(bytes).toString('latin1'));
  const extras = [...new Set(leftOut.concat(shown, isShort ? linked : []))].map((item) => crc32(item));
  return { exact, extras, canonical, isShell: isShell || undefined };
}
