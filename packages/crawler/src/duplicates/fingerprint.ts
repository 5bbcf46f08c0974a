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

type Wording = Pick<PageContent, 'text' | 'headings'> & Partial<Pick<PageContent, 'fields'>>;

/** What is stored of a page's words, but for its title. */
function wordingOf({ text, headings, fields = {} }: Wording): string[] {
  return [text, ...headings, ...Object.entries(fields).map((field) => JSON.stringify(field))];
}

const linesOf = (texts: string[]) => texts.flatMap((text) => (text === '' ? [] : text.split(LINE_BREAK)));
const checksumsOf = (texts: string[]) => [...new Set(linesOf(texts))].map((line) => crc32(line));

/** A checksum of each line and address that a page has. */
export function partsOf(page: Wording & Fingerprint): number[] {
  return checksumsOf(wordingOf(page)).concat(page.extras ?? []);
}

export function fingerprintPage(
  url: string,
  content: PageContent,
  { bytes, isHtml, isRendered }: { bytes: Uint8Array; isHtml: boolean; isRendered?: boolean },
  { isShort, targets }: HashedPage = hashPage(content),
): Fingerprint {
  const { title, text, description, date, canonical, leftOut = '' } = content;
  const media = [...content.pictures, ...(content.media ?? [])];
  const ownQuery = `${pathOf(url)}?`;
  /** Whether a link leads to the same page under another query, as those that sort a listing do. */
  const isOwnVariant = (target: string) => target.startsWith('?') || target.startsWith(ownQuery);
  const leads = targets.filter((target) => target !== '' && !isOwnVariant(target));
  // Elsewhere the order has a meaning, as in a ranking or in "From, York, To, Leeds".
  const isSortable = content.links.some(({ href }) => isOwnVariant(href));
  // `photo.jpg` is another picture in each album, but a mirror of an article is the same article.
  const resolved = (address: string) => (isShort && normalizeUrl(address, url)) || address;
  const shown = media.map(resolved);
  const linked = leads.map((target) => withoutTokens(resolved(target)));
  const parts = [wordingOf(content), [leftOut], shown, linked].map((texts) =>
    (isSortable ? linesOf(texts).sort() : texts).join('\n'),
  );
  // The order of a plain file's lines matters, and a PDF has pictures with no address, so there only the bytes can tell.
  const source = isHtml && text !== '' ? '' : digest(bytes);
  const exact = digest([title, description, date, ...parts, source].join('\0'));
  const undrawn = isRendered ? /<(?:canvas|svg)\b/i : /<(?:script|svg)\b/i;
  const isShell = isHtml && isShort && undrawn.test(Buffer.from(bytes).toString('latin1'));
  const extras = checksumsOf([leftOut].concat(shown, isShort ? linked : []));
  return { exact, extras, canonical, isShell: isShell || undefined };
}
