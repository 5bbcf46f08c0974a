import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { unknownName } from '@qrawl/errors';
import { writeWhole } from '@qrawl/files';
import type { CrawlReader } from '../store/reader.js';
import { csvRows, jsonLines, linkLines, trecDocuments } from './text-formats.js';
import { warcRecords } from './warc.js';

type Writer = (crawl: CrawlReader) => AsyncIterable<string | Uint8Array>;

const WRITERS = {
  jsonl: jsonLines,
  csv: csvRows,
  trec: trecDocuments,
  warc: (crawl) => warcRecords(crawl, false),
  links: linkLines,
} satisfies Record<string, Writer>;

export type ExportFormat = keyof typeof WRITERS;

/** A crawl in one of the export formats, piece by piece. */
export function exportCrawl(crawl: CrawlReader, format: ExportFormat = 'jsonl'): AsyncIterable<string | Uint8Array> {
  if (!Object.hasOwn(WRITERS, format)) throw unknownName('format', format, Object.keys(WRITERS));
  return WRITERS[format](crawl);
}

/**
 * Writes an export to a file, which is replaced only once the export is whole. The format defaults to the one that
 * the name ends in, and a name that ends in `.gz` is compressed.
 */
export async function saveExport(crawl: CrawlReader, file: string, format?: ExportFormat): Promise<void> {
  const chosen = format ?? (/\.(csv|trec|warc)(\.gz)?$/i.exec(file)?.[1].toLowerCase() as ExportFormat | undefined);
  const isGzip = /\.gz$/i.test(file);
  const pieces = isGzip && chosen === 'warc' ? warcRecords(crawl, true) : exportCrawl(crawl, chosen);
  // A failure of either stream reaches the reader of the last.
  await writeWhole(file, isGzip && chosen !== 'warc' ? pipeline(pieces, createGzip(), () => {}) : pieces);
}
