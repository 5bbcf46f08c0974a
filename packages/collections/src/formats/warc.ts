import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { counted, InputError, JobError, plainError } from '@qrawl/errors';
import {
  BINARY_SIZE_FACTOR,
  type ContentType,
  charsetIn,
  contentTypeOf,
  isGzip,
  isUntyped,
  mediaTypeIn,
} from '@qrawl/extract';
import type { Document } from '@qrawl/indexer';
import { Ahead } from '@qrawl/threads';
import { AsyncIterReader, type WARCRecord } from 'warcio';
import { PAGES_AHEAD } from '../documents/page-extractor.js';
import type { PageText } from '../documents/page-text.js';
import type { Reading } from '../documents/reading.js';
import type { Input } from '../input/input.js';
import { brokenRecord, readWarcRecords } from '../records/warc.js';

/** As the crawler's limit on a body, stored or decompressed. */
const LARGEST_BODY = 32 * 1024 * 1024;

/** Some servers send deflate with no zlib wrapper, which starts with this byte (RFC 1950). */
const ZLIB_HEADER = 0x78;

/** Archives cut long bodies short, so a compressed one may lack its end. */
function decompressed(body: Uint8Array, coding: string, maxBytes: number): Uint8Array {
  const limit = { maxOutputLength: maxBytes };
  const zlibOptions = { ...limit, finishFlush: constants.Z_SYNC_FLUSH };
  if (coding === 'br') return brotliDecompressSync(body, { ...limit, finishFlush: constants.BROTLI_OPERATION_FLUSH });
  // Some archivers store the body decompressed and keep the header.
  if (coding.endsWith('gzip')) return isGzip(body) ? unzipSync(body, zlibOptions) : body;
  if (coding === 'deflate') return (body[0] === ZLIB_HEADER ? unzipSync : inflateRawSync)(body, zlibOptions);
  if (coding === 'zstd') throw new Error('zstd is not read');
  return body;
}

const httpHeader = (record: WARCRecord, name: string): string =>
  record.httpHeaders?.headers.get(name)?.toLowerCase() ?? '';

const urlOf = (record: WARCRecord): string => (record.warcTargetURI ?? '').replace(/^<(.*)>$/, '$1');

/** How to read a record's body. */
interface Body {
  mediaType: string;
  /** That of its address. */
  path: string;
  charset: string | undefined;
  maxBytes: number;
}

/** Undefined unless the record holds a page that was fetched with success, and that some reader may take. */
function bodyOf(record: WARCRecord): Body | undefined {
  const url = urlOf(record);
  const { warcType, httpHeaders } = record;
  const isFetched = warcType === 'response' && /^2/.test(String(httpHeaders?.statusCode));
  const isStored = warcType === 'conversion' || (warcType === 'resource' && /^(https?|file):/.test(url));
  if (!(isFetched || isStored) || url.endsWith('/robots.txt')) return undefined;
  const header = isFetched ? httpHeader(record, 'content-type') : (record.warcContentType ?? '');
  const mediaType = mediaTypeIn(header);
  const path = url.split(/[?#]/)[0];
  const type = contentTypeOf({ mediaType, path });
  if (!type && !isUntyped(mediaType)) return undefined;
  const maxBytes = LARGEST_BODY * (type?.isBinary ? BINARY_SIZE_FACTOR : 1);
  return { mediaType, path, charset: charsetIn(header), maxBytes };
}

/** `undecoded` is counted with its like. `none` is no document, or has had a note of its own. */
type Read = PageText | 'undecoded' | 'none';

async function pageOf(record: WARCRecord, stored: Uint8Array, body: Body, reading: Reading): Promise<Read> {
  let type: ContentType | undefined;
  try {
    const isChunked = httpHeader(record, 'transfer-encoding').includes('chunked');
    const joined = isChunked ? await new AsyncIterReader([stored], null, true).readFully() : stored;
    const bytes = decompressed(joined, httpHeader(record, 'content-encoding'), body.maxBytes);
    type = contentTypeOf({ ...body, bytes });
    if (!type) return 'none';
    const { omission, ...page } = await reading.pages.extract(type.name, bytes, body.charset ?? reading.encoding);
    if (omission) reading.onNote?.(`${urlOf(record)}: ${omission}.`);
    return page;
  } catch (error) {
    // A thread that dies is no fault of the page's, and stops the reading.
    if (error instanceof JobError) throw error;
    const refusal = plainError(error);
    if (!type?.isBinary || !(refusal instanceof InputError)) return 'undecoded';
    reading.onNote?.(`Skipped ${urlOf(record)}: ${refusal.message}`);
    return 'none';
  }
}

/** The records that hold pages. A conversion, such as a page after its scripts have run, replaces the record just before it. */
async function* pageRecords(input: Input, wantsBody: (record: WARCRecord) => boolean) {
  let held: { position: number; record: WARCRecord; stored?: Uint8Array; body: Body } | undefined;
  for await (const next of readWarcRecords(input, wantsBody)) {
    const body = bodyOf(next.record);
    if (!body) continue;
    const original = next.record.warcType === 'conversion' && next.record.warcHeader('WARC-Refers-To');
    const replacesHeld = original && original === held?.record.warcHeader('WARC-Record-ID');
    if (held && !replacesHeld) yield held;
    held = { ...next, body };
  }
  if (held) yield held;
}

/** Reads the pages in a WARC file, and the texts in a WET file. The id is ClueWeb's TREC id, or else the address. */
export async function* readDocuments(input: Input, reading: Reading): AsyncGenerator<Document[]> {
  const { idField, onNote } = reading;
  const unreadable: string[] = [];
  const ahead = new Ahead<{ id: string; url: string; page: Read }>(PAGES_AHEAD);
  async function* documents(due: ReturnType<typeof ahead.rest>): AsyncGenerator<Document[]> {
    for await (const { id, url, page } of due) {
      if (page === 'undecoded') unreadable.push(url);
      else if (page !== 'none') yield [{ id, ...page, ...(url && { url }) }];
    }
  }
  const wantsBody = (record: WARCRecord) => record.warcContentLength <= (bodyOf(record)?.maxBytes ?? -1);
  for await (const { position, record, stored, body } of pageRecords(input, wantsBody)) {
    const url = urlOf(record);
    const id = idField ? record.warcHeader(idField) : (record.warcHeader('WARC-TREC-ID') ?? url);
    if (!id) throw brokenRecord(input, position, `it has no ${idField ?? 'WARC-Target-URI'} header to be its id.`);
    if (!stored) {
      if (contentTypeOf(body)?.isBinary)
        onNote?.(`Skipped ${url}: The file is larger than ${body.maxBytes / 2 ** 20} MB.`);
      else unreadable.push(url);
      continue;
    }
    const extracted = pageOf(record, stored, body, reading).then((page) => ({ id, url, page }));
    yield* documents(ahead.add(extracted));
  }
  yield* documents(ahead.rest());
  if (unreadable.length > 0) {
    const pages = counted(unreadable.length, 'page');
    onNote?.(`${input.name}: skipped ${pages} that could not be decoded or passed 32 MB, such as ${unreadable[0]}.`);
  }
}
