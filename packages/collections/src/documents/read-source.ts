// Chooses the documents among a source's files.
import { posix } from 'node:path';
import { counted, InputError, listed } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import { otherCompression } from '../input/input.js';
import { asText, checkIsText, headText, looksBinary } from '../input/text.js';
import { type Source, type WalkedFile, walk } from '../input/walk.js';
import { UnrecognisedRecords } from '../records/names.js';
import { DOCUMENT_FORMATS, type DocumentFormat, type DocumentOptions } from './options.js';
import type { Page } from './pages.js';
import { PAGE_READERS, readCollectionFile } from './read-file.js';
import { formatOfName, isNamedAsJudgments, isNamedAsPaperwork, isPageFormat, recognise } from './recognise.js';

export interface SourceContext {
  options: DocumentOptions & { format?: DocumentFormat };
  isExcluded(path: string): boolean;
  onRead(bytes: number): void;
  /** The ids given to pages so far, in any source. */
  pageIds: Set<string>;
}

/** What became of a source's files. */
interface Tally {
  pages: number;
  collectionFiles: number;
  skipped: string[];
  /** Pages that are documents only if the source has no collection file. */
  doubtful: { file: WalkedFile; page: Page }[];
  /** Why a file in a folder is no collection file. It matters only if the folder has no pages. */
  unrecognised?: Error;
}

const MEDIA = /\.(png|jpe?g|gif|svg|ico|webp|css|m?js|map|woff2?|ttf|eot|mp[34]|pdf|[od]ocx?|xlsx?|pptx?|epub)$/i;

/** A page's id is its path without the extension, unless another page has taken that. */
function identified({ path, input }: WalkedFile, page: Page, { pageIds }: SourceContext): Document {
  const stem = formatOfName(path) ? path.slice(0, -posix.extname(path).length) : path;
  const id = [stem, path].find((name) => !pageIds.has(name)) ?? input.name;
  const aliases = id === stem && stem !== path && !pageIds.has(path) ? [path] : undefined;
  pageIds.add(id).add(path);
  return aliases ? { id, ...page, aliases } : { id, ...page };
}

/** `--format` says how to read a file that is named. In a folder, it also passes over what is plainly something else. */
function chosenFormat(
  file: WalkedFile,
  found: DocumentFormat | undefined,
  asked?: DocumentFormat,
): DocumentFormat | undefined {
  if (asked === undefined || !file.isMember) return asked ?? found;
  if (asked === 'beir') return /(^|\/)corpus\.jsonl$/.test(file.path) ? asked : undefined;
  if (isPageFormat(asked)) return (found ?? asked) === asked || found === 'text' ? asked : undefined;
  return found === 'html' || found === 'markdown' || isNamedAsPaperwork(file.path) ? undefined : asked;
}

async function* readFile(file: WalkedFile, context: SourceContext, tally: Tally): AsyncGenerator<Document[]> {
  const { options } = context;
  const { path, isMember } = file;
  const isWarc = file.input.head.toString('latin1', 0, 5) === 'WARC/';
  const input = isWarc ? file.input : await asText(file.input, options);
  const found = recognise(file, input);
  const format = chosenFormat(file, found, options.format);
  const isJudgments = isNamedAsJudgments(path) && !isPageFormat(format);
  if (isMember && (format === undefined || isJudgments || (found === undefined && looksBinary(input)))) {
    // Skipping a compressed shard would lose documents quietly.
    if (otherCompression(input)) checkIsText(input);
    tally.skipped.push(path);
    return;
  }
  if (format !== 'html') checkIsText(input);
  if (format === undefined) {
    if (headText(input).trim() === '') return;
    throw new InputError(
      `Cannot tell the format of ${input.name}. Name it with --format: ${DOCUMENT_FORMATS.join(', ')}.`,
    );
  }

  const readPage = PAGE_READERS[format];
  if (readPage) {
    const page = await readPage(input, options);
    const isDoubtful = isMember && (isNamedAsPaperwork(path) || (format === 'text' && isNamedAsJudgments(path)));
    if (isDoubtful) return void tally.doubtful.push({ file, page });
    tally.pages++;
    return yield [identified(file, page, context)];
  }
  let count = 0;
  try {
    for await (const documents of readCollectionFile(input, format, options)) {
      count += documents.length;
      yield documents;
    }
    if (count > 0) tally.collectionFiles++;
  } catch (error) {
    if (!isMember || count > 0 || !(error instanceof UnrecognisedRecords)) throw error;
    tally.unrecognised ??= error;
    tally.skipped.push(path);
  }
}

export async function* readSource(source: Source, context: SourceContext): AsyncGenerator<Document[]> {
  const tally: Tally = { pages: 0, collectionFiles: 0, skipped: [], doubtful: [] };
  let excluded = 0;
  const wants = (path: string) => {
    if (context.isExcluded(path)) excluded++;
    else if (MEDIA.test(path)) tally.skipped.push(path);
    else return true;
    return false;
  };
  for await (const file of walk(source, { wants, onRead: context.onRead })) yield* readFile(file, context, tally);

  const { collectionFiles, doubtful, skipped, unrecognised, pages } = tally;
  if (unrecognised && pages + collectionFiles === 0) throw unrecognised;
  const areDocuments = collectionFiles === 0 || pages > collectionFiles;
  if (areDocuments) yield doubtful.map(({ file, page }) => identified(file, page, context));
  else for (const { file } of doubtful) skipped.push(file.path);
  const skippedFiles = `${counted(skipped.length, 'file')} (${listed(skipped, 4)})`;
  if (pages + collectionFiles + doubtful.length + excluded === 0) {
    const advice = ` It has ${skippedFiles} that did not look like documents. If they are, give --format, as in --format text.`;
    throw new InputError(`Found no documents in ${source.path}.${skipped.length > 0 ? advice : ''}`);
  }
  if (unrecognised && pages <= collectionFiles) context.options.onNote?.(unrecognised.message);
  if (skipped.length > 0) context.options.onNote?.(`${source.path}: skipped ${skippedFiles} as not documents.`);
}
