import { header, type ResponseHead } from '../fetch/response.js';
import { pathOf } from '../urls/normalize.js';

export type Media = 'html' | 'text' | 'other';

/** The Content-Type without its parameters, or an empty string. */
export function mediaType(head: ResponseHead): string {
  return (header(head, 'content-type') ?? '').split(/[;,]/)[0].trim().toLowerCase();
}

export function charsetOf(head: ResponseHead): string | undefined {
  return /charset\s*=\s*["']?([\w.:-]+)/i.exec(header(head, 'content-type') ?? '')?.[1];
}

/** What the headers say that a body is. One with no type is taken for HTML, until its bytes say otherwise. */
export function mediaOf(head: ResponseHead): Media {
  const type = mediaType(head);
  if (type === 'text/html' || type === 'application/xhtml+xml' || !type.includes('/')) return 'html';
  return type === 'text/plain' || type === 'text/markdown' ? 'text' : 'other';
}

export function isStylesheet(head: ResponseHead): boolean {
  return mediaType(head) === 'text/css';
}

export function maySitemapBe(url: string, head: ResponseHead): boolean {
  return /^(text|application)\/xml$/.test(mediaType(head)) || /\.xml(\.gz)?$/i.test(pathOf(url));
}

/** Whether bytes are no text in any encoding that a page might have. */
export function isBinary(bytes: Uint8Array, charset = ''): boolean {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (/^(\xfe\xff|\xff\xfe)/.test(start) || /^utf-?16/i.test(charset)) return false;
  if (/^(\xef\xbb\xbf)?\s*<[a-z!?]/i.test(start)) return false;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the binary bytes of WHATWG MIME Sniffing
  return /^%PDF-|[\x00-\x08\x0b\x0e-\x1a\x1c-\x1f]/.test(start);
}
