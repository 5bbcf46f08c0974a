import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { counted, JobError } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import { Ahead } from '@qrawl/threads';
import { decodeBuffer } from 'encoding-sniffer';
import { AsyncIterReader, type WARCRecord } from 'warcio';
import type { Input } from '../input/input.js';
import { brokenRecord, readWarcRecords } from '../records/warc.js';
import { PAGES_AHEAD } from './html-threads.js';
import type { Reading } from './options.js';
import { charsetOf, type Page } from './pages.js';

/** As the crawler's limit on a body, stored or decompressed. */
const LARGEST_BODY = 32 * 1024 * 1024;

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

const urlOf = (record: WARCRecord): string => (record.warcTargetURI ?? '').replace(/^<(.*)>$/, '$1');

/** The record's media type, if it holds a page that was fetched with success. */
function pageType(record: WARCRecord): string | undefined {
  const url = urlOf(record);
  const { warcType, httpHeaders } = record;
  const isFetched = warcType === 'response' && /^2/.test(String(httpHeaders?.statusCode));
  const isStored = warcType === 'conversion' || (warcType === 'resource' && /^(https?|file):/.test(url));
  if (!isFetched && !isStored) return undefined;
  const type = (isFetched ? httpHeader(record, 'content-type') : record.warcContentType) || 'text/html';
  return /^\s*(text\/(html|plain|markdown)|application\/xhtml)/i.test(type) && !url.endsWith('/robots.txt')
    ? type
    : undefined;
}

async function pageOf(record: WARCRecord, stored: Uint8Array, type: string, options: Reading): Promise<Page> {
  const isChunked = httpHeader(record, 'transfer-encoding').includes('chunked');
  const joined = isChunked ? await new AsyncIterReader([stored], null, true).readFully() : stored;
  const body = decompressed(joined, httpHeader(record, 'content-encoding'));
  const charset = charsetOf(type) ?? options.encoding;
  if (/html/i.test(type)) return options.html.extract(body, charset);
  // Three bytes hold a byte-order mark, but no <meta> that the text may quote.
  const encodings = { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8', maxBytes: 3 };
  return { text: decodeBuffer(Buffer.from(body), encodings).trim() };
}

/** A thread that dies is no fault of the page's, and stops the reading. */
function skipPage(error: unknown): undefined {
  if (error instanceof JobError) throw error;
}

/** Reads the pages in a WARC file, and the texts in a WET file. The id is ClueWeb's TREC id, or else the address. */
export async function* readWarcDocuments(input: Input, options: Reading): AsyncGenerator<Document[]> {
  const unreadable: string[] = [];
  const ahead = new Ahead<{ id: string; url: string; page?: Page }>(PAGES_AHEAD);
  async function* documents(due: ReturnType<typeof ahead.rest>): AsyncGenerator<Document[]> {
    for await (const { id, url, page } of due) {
      if (page) yield [{ id, ...page, ...(url && { url }) }];
      else unreadable.push(url);
    }
  }
  const wantsBody = (record: WARCRecord) => pageType(record) !== undefined && record.warcContentLength <= LARGEST_BODY;
  for await (const { position, record, stored } of readWarcRecords(input, wantsBody)) {
    const [type, url] = [pageType(record), urlOf(record)];
    if (!type) continue;
    const id = options.idField ? record.warcHeader(options.idField) : (record.warcHeader('WARC-TREC-ID') ?? url);
    if (!id)
      throw brokenRecord(input, position, `it has no ${options.idField ?? 'WARC-Target-URI'} header to be its id.`);
    if (!stored) unreadable.push(url);
    else
      yield* documents(
        ahead.add(
          pageOf(record, stored, type, options)
            .catch(skipPage)
            .then((page) => ({ id, url, page })),
        ),
      );
  }
  yield* documents(ahead.rest());
  if (unreadable.length > 0) {
    const pages = counted(unreadable.length, 'page');
    options.onNote?.(
      `${input.name}: skipped ${pages} that could not be decoded or passed 32 MB, such as ${unreadable[0]}.`,
    );
  }
}
