import { posix } from 'node:path';
import type { Input } from '../input/input.js';
import { sampleLines } from '../input/lines.js';
import { headText, looksBinary } from '../input/text.js';
import type { WalkedFile } from '../input/walk.js';
import { looksLikeQrelsOrRun } from '../records/columns.js';
import { looksLikeJson } from '../records/json.js';
import { keysNamed } from '../records/names.js';
import { findDelimiter, roughCells } from '../records/rows.js';
import { looksLikeSmart } from '../records/smart.js';
import { ID_NAMES } from './field-plan.js';
import type { DocumentFormat, DocumentOptions } from './options.js';

const EXTENSIONS: [RegExp, DocumentFormat][] = [
  [/\.(x?html?|shtml)$/i, 'html'],
  [/\.(md|markdown|mdx)$/i, 'markdown'],
  [/\.(txt|text|rst)$/i, 'text'],
  [/\.(jsonl|ndjson|json)$/i, 'jsonl'],
  [/\.(tsv|tab)$/i, 'tsv'],
  [/\.csv$/i, 'csv'],
  [/\.(warc|wet)$/i, 'warc'],
];

/** The formats in which one file is one document. */
export const isPageFormat = (format?: string): boolean =>
  format === 'html' || format === 'markdown' || format === 'text';

export const formatOfName = (path: string): DocumentFormat | undefined =>
  EXTENSIONS.find(([name]) => name.test(path))?.[1];

export function isMedia(path: string): boolean {
  return /\.(png|jpe?g|gif|svg|ico|webp|css|m?js|map|woff2?|ttf|eot|mp[34]|pdf|docx?|odt|xlsx?|pptx?|epub)$/i.test(
    path,
  );
}

const JUDGMENT_NAMES =
  /(^|\/)qrels\/|qrel[^/]*$|(^|\/)(quer(y|ies)|topics)([._-][^/]*)?$|[._-](queries|topics)(\.[^/]*)?$|\.(qry|rel|run)$/i;

/** Topics, qrels and runs lie beside the documents in most collections, and some share their format. */
export function isJudgments(path: string, format: DocumentFormat, input: Input): boolean {
  if (!isPageFormat(format)) return JUDGMENT_NAMES.test(path);
  if (format !== 'text' || !(JUDGMENT_NAMES.test(path) || /\brun/i.test(path))) return false;
  return looksLikeQrelsOrRun(input) || /^[ \t]*<top[>i]/im.test(headText(input)) || tableFormat(input) !== undefined;
}

/** `README.md` is one of the pages in a folder of pages, but not a document beside `corpus.jsonl`. */
export function isNamedAsPaperwork(path: string): boolean {
  return /(^|[._-])(readme|licen[cs]e|notice|copying|changelog|citation)([._-]|$)/i.test(posix.basename(path));
}

function tableFormat(input: Input): DocumentFormat | undefined {
  const delimiter = findDelimiter(input);
  if (delimiter === undefined) return undefined;
  const rows = sampleLines(input).map(({ text }) => roughCells(text, delimiter));
  const hasHeader = rows.slice(0, 5).some((cells) => cells.length > 1 && keysNamed(cells, ID_NAMES).length > 0);
  const withId = rows.filter(([id, ...rest]) => /^\S+$/.test(id) && rest.some(Boolean));
  if (delimiter === '\t') return hasHeader || withId.length * 2 > rows.length ? 'tsv' : undefined;
  return hasHeader ? 'csv' : undefined;
}

/** Goes by the contents where they are unmistakable, and otherwise by the name. `input` is the file as text. */
export function recognise({ path, isMember }: WalkedFile, input: Input): DocumentFormat | undefined {
  const named = formatOfName(path);
  const head = headText(input);
  if (/^\s*WARC\/\d\.\d+\r?\n/.test(head)) return 'warc';
  if (named === 'html' || named === 'markdown') return named;
  if (looksBinary(input)) return named;
  if (looksLikeSmart(head)) return 'smart';
  const startsWithTag = /^\s*</.test(head);
  if ((startsWithTag || !named) && /<doc(\s[^<>]*)?>/i.test(head) && /<docno>|<doc\s[^<>]*\bid=/i.test(head))
    return 'trec';
  if (named === 'text' && isMember) return 'text';
  if (named !== 'tsv' && named !== 'csv' && looksLikeJson(head)) return 'jsonl';
  if (named && named !== 'text') return named;
  if (!named && /^\s*(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)?<(!doctype html|html)/i.test(head)) return 'html';
  return (isMember ? undefined : tableFormat(input)) ?? named;
}

/** Whether a named file gives the same documents whatever is read with it. Pages take ids that others left free. */
export function readsAlone(path: string, { format, fields }: DocumentOptions): boolean {
  const isOfRecords = /\.(jsonl|ndjson|json|tsv|csv|warc|wet|trec|trecweb)(\.gz)?$/i.test(path);
  return isOfRecords && !isPageFormat(format?.toLowerCase()) && !fields?.length;
}
