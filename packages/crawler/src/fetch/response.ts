import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';

export interface ResponseHead {
  status: number;
  statusText: string;
  /** Names are in lower case. A repeated header is a list. */
  headers: Record<string, string | string[] | undefined>;
  /** In ISO 8601. */
  fetchedAt: string;
}

export interface Response {
  head: ResponseHead;
  /** As sent, so perhaps compressed. It is empty where the body was not wanted. */
  body: Uint8Array;
}

/** Why a request gave no usable response. */
export class FetchFailure extends Error {
  override name = 'FetchFailure';

  constructor(
    /** `no-answer` and `cut-short` may pass; `limit`, `blocked` and `invalid` will not. */
    readonly kind: 'no-answer' | 'cut-short' | 'limit' | 'blocked' | 'invalid',
    reason: string,
    readonly code?: string,
  ) {
    super(reason);
  }
}

export function tooLarge(maxBytes: number): FetchFailure {
  return new FetchFailure('limit', `larger than ${Number((maxBytes / 2 ** 20).toPrecision(3))} MB`);
}

export function headerValues({ headers }: ResponseHead, name: string): string[] {
  const value = headers[name] ?? [];
  return typeof value === 'string' ? [value] : value;
}

export function header(head: ResponseHead, name: string): string | undefined {
  return headerValues(head, name)[0];
}

export const isSuccess = ({ status }: ResponseHead): boolean => status >= 200 && status < 300;

/** Where a redirect points, as written. */
export function locationOf(head: ResponseHead): string | undefined {
  if (![301, 302, 303, 307, 308].includes(head.status)) return undefined;
  // Header bytes arrive as Latin-1. Escaping them sends back the very bytes, whatever their encoding.
  return header(head, 'location')?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
}

/** How many milliseconds Retry-After asks for. */
export function retryAfter(head: ResponseHead): number | undefined {
  const value = header(head, 'retry-after')?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // The server's clock may differ from ours, so the longer of the two readings holds.
  const now = Math.min(Date.now(), Date.parse(header(head, 'date') ?? '') || Date.now());
  const wait = Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** Undoes one content coding. Names that are none, such as `identity` or a stray `utf-8`, change nothing. */
export function decompress(coding: string, bytes: Uint8Array, maxBytes: number): Uint8Array {
  const options = { maxOutputLength: maxBytes };
  try {
    if (coding === 'gzip' || coding === 'x-gzip') return gunzipSync(bytes, options);
    if (coding === 'br') return brotliDecompressSync(bytes, options);
    // Servers send "deflate" both with and without zlib's header, whose first byte ends in 8.
    if (coding === 'deflate') return ((bytes[0] & 15) === 8 ? inflateSync : inflateRawSync)(bytes, options);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    throw new FetchFailure('invalid', `damaged ${coding} data`);
  }
  if (coding === 'zstd' || coding === 'compress') throw new FetchFailure('invalid', `unrequested ${coding} coding`);
  return bytes;
}

/** The body without its Content-Encoding. */
export function decodedBody({ head, body }: Response, maxBytes: number): Uint8Array {
  if (body.length === 0) return body;
  const codings = headerValues(head, 'content-encoding').flatMap((value) => value.toLowerCase().split(','));
  return codings.reduceRight((bytes, coding) => decompress(coding.trim(), bytes, maxBytes), body);
}
