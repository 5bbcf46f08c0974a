import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { counted, InputError } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import iconv from 'iconv-lite';
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from 'warcio';
import type { Input } from '../input/input.js';
import type { DocumentOptions } from './options.js';
import { charsetOf, htmlPage, type Page } from './pages.js';

/** As the crawler's limit on a body, stored or decompressed. */
const LARGEST_BODY = 32 * 1024 * 1024;
const LONGEST_HEADERS = 16 * 1024 * 1024;

/** Archives cut long bodies short, so a compressed one may lack its end. */
function decompressed(body: Uint8Array, coding: string): Uint8Array {
  const limit = { maxOutputLength: LARGEST_BODY };
  const zlibOptions = { ...limit, finishFlush: constants.Z_SYNC_FLUSH };
  if (coding === 'br') return brotliDecompressSync(body, { ...limit, finishFlush: constants.BROTLI_OPERATION_FLUSH });
  // Some archivers store the body decompressed and keep the header.
  if (coding.endsWith('gzip')) return body[0] === 0x1f ? unzipSync(body, zlibOptions) : body;
  if (coding === 'deflate') return (body[0] === 0x78 ? unzipSync : inflateRawSync)(body, zlibOptions);
  if (coding === 'zstd') throw new Error('zstd is not read');
  return body;
}

const httpHeader = (record: WARCRecord, name: string): string =>
  record.httpHeaders?.headers.get(name)?.toLowerCase() ?? '';

/** The record's media type, if it holds a page that was fetched with success. */
function pageType(record: WARCRecord, url: string): string | undefined {
  const { warcType, httpHeaders } = record;
  const isFetched = warcType === 'response' && /^2/.test(String(httpHeaders?.statusCode));
  const isStored = warcType === 'conversion' || (warcType === 'resource' && /^(https?|file):/.test(url));
  if (!isFetched && !isStored) return undefined;
  const type = (isFetched ? httpHeader(record, 'content-type') : record.warcContentType) || 'text/html';
  return /^\s*(text\/(html|plain|markdown)|application\/xhtml)/i.test(type) && !url.endsWith('/robots.txt')
    ? type
    : undefined;
}

async function pageOf(record: WARCRecord, stored: Uint8Array, type: string, options: DocumentOptions): Promise<Page> {
  const isChunked = httpHeader(record, 'transfer-encoding').includes('chunked');
  const joined = isChunked ? await new AsyncIterReader([stored], null, true).readFully() : stored;
  const body = decompressed(joined, httpHeader(record, 'content-encoding'));
  const charset = charsetOf(type) ?? options.encoding;
  if (/html/i.test(type)) return htmlPage(body, options, charset);
  return { text: iconv.decode(Buffer.from(body), charset && iconv.encodingExists(charset) ? charset : 'utf8').trim() };
}

/** Reads the pages in a WARC file, and the texts in a WET file. The id is ClueWeb's TREC id, or else the address. */
export async function* readWarcDocuments(input: Input, options: DocumentOptions): AsyncGenerator<Document[]> {
  const broken = (position: number, cause: string) => new InputError(`${input.name}, record ${position}: ${cause}`);
  const unreadable: string[] = [];
  let position = 0;
  /** Undefined while a body is read. The parser itself would gather headers without end. */
  let headerBytes: number | undefined = 0;
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of input.chunks) {
      if (headerBytes !== undefined) {
        if (headerBytes > LONGEST_HEADERS)
          throw broken(position + 1, 'its headers are over 16 MB, which is the limit.');
        headerBytes += chunk.length;
      }
      yield chunk;
    }
  }
  for await (const record of new WARCParser(new AsyncIterReader(chunks(), null))) {
    position++;
    headerBytes = undefined;
    if (!record.warcHeaders.statusline.startsWith('WARC/') || !record.warcHeader('Content-Length')) {
      throw broken(position, 'this is not a WARC record. The file is damaged or cut short.');
    }
    const url = (record.warcTargetURI ?? '').replace(/^<(.*)>$/, '$1');
    const type = pageType(record, url);
    const reader = record.reader as LimitReader;
    const stored = type && record.warcContentLength <= LARGEST_BODY ? await record.readFully() : undefined;
    if (!stored) for await (const _ of reader);
    if (reader.limit > 0) throw broken(position, 'the file ends inside this record.');
    headerBytes = 0;
    if (!type) continue;
    const id = options.idField ? record.warcHeader(options.idField) : (record.warcHeader('WARC-TREC-ID') ?? url);
    if (!id) throw broken(position, `it has no ${options.idField ?? 'WARC-Target-URI'} header to be its id.`);
    const page = stored && (await pageOf(record, stored, type, options).catch(() => undefined));
    if (page) yield [{ id, ...page, ...(url && { url }) }];
    else unreadable.push(url);
  }
  if (unreadable.length > 0) {
    const pages = counted(unreadable.length, 'page');
    options.onNote?.(
      `${input.name}: skipped ${pages} that could not be decoded or passed 32 MB, such as ${unreadable[0]}.`,
    );
  }
}
