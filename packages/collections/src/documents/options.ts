import type { TextMode } from '@qrawl/crawler';
import type { TextOptions } from '../input/text.js';
import type { HtmlThreads } from './html-threads.js';

export const DOCUMENT_FORMATS = [
  'jsonl',
  'json',
  'tsv',
  'csv',
  'trec',
  'trecweb',
  'smart',
  'warc',
  'wet',
  'html',
  'markdown',
  'text',
  'beir',
] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface DocumentOptions extends TextOptions {
  /** One of `DOCUMENT_FORMATS`. The default is to recognise each file's own. */
  format?: string;
  /** The key, column or tag that holds the id. */
  idField?: string;
  /** The keys, columns or tags to index. `title` becomes the title, and the rest are joined as the text. */
  fields?: string[];
  /** How much of an HTML page is its text. The default is `main`. */
  text?: TextMode;
  /** Globs of ids, addresses and paths to leave out. */
  exclude?: string[];
  /** More sources are read elsewhere, so it is no error if these hold no documents. */
  isPart?: boolean;
  /** The most threads that extract HTML. Default: the number of cores. */
  threads?: number;
  onProgress?(bytesRead: number, bytesTotal: number): void;
  onNote?(message: string): void;
}

/** The options of one call to `readDocuments`, checked, with what its readers share. */
export interface Reading extends DocumentOptions {
  format?: DocumentFormat;
  html: HtmlThreads;
  isExcluded(name: string): boolean;
  onRead(bytes: number): void;
  /** The ids given to pages so far. */
  pageIds: Set<string>;
  /** Those of `fields` that no record has had yet, each with a hint of what records do have. */
  unseenFields: Map<string, string>;
  emptySources: string[];
}
