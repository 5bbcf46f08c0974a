// Chooses the documents among a source's files.
import { posix } from 'node:path';
import { counted, InputError, listed } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import { Ahead } from '@qrawl/threads';
import { type Input, otherCompression, readWhole } from '../input/input.js';
import { asText, checkIsText, headText, looksBinary } from '../input/text.js';
import { type Source, type WalkedFile, walk } from '../input/walk.js';
import { UnrecognisedRecords } from '../records/names.js';
import { PAGES_AHEAD } from './html-threads.js';
import { DOCUMENT_FORMATS, type DocumentFormat, type Reading } from './options.js';
import { type Page, pageOf } from './pages.js';
import { readCollectionFile } from './read-file.js';
import { formatOfName, isJudgments, isMedia, isNamedAsPaperwork, isPageFormat, recognise } from './recognise.js';

/** `--format` says how to read a file that is named. In a folder, it passes over what is plainly something else. */
function memberFormat(path: string, found?: DocumentFormat, asked?: DocumentFormat): DocumentFormat | undefined {
  if (asked === undefined) return found;
  if (asked === 'beir') return /(^|\/)corpus\.jsonl$/.test(path) ? asked : undefined;
  if (isPageFormat(asked)) return (found ?? asked) === asked || found === 'text' ? asked : undefined;
  return found === 'html' || found === 'markdown' || isNamedAsPaperwork(path) ? undefined : asked;
}

/**
 * A folder or archive holds pages, or collection files, and usually strays of the other kind. An archive is read in
 * one pass, so what to make of a stray is decided at the end.
 */
class SourceReader {
  private readonly ahead = new Ahead<Document[]>(PAGES_AHEAD);
  private pages = 0;
  private collectionFiles = 0;
  private readonly collectionExtensions = new Set<string>();
  private excluded = 0;
  private readonly skipped: string[] = [];
  /** A README and the like: documents among pages, but not beside a collection file. */
  private readonly paperwork: { file: WalkedFile; page: Page }[] = [];
  /** Data files that gave no document. */
  private readonly failures: { path: string; error: InputError }[] = [];

  constructor(
    private readonly source: Source,
    private readonly reading: Reading,
  ) {}

  async *read(): AsyncGenerator<Document[]> {
    const wants = (path: string) => this.wants(path);
    for await (const file of walk(this.source, { wants, onRead: this.reading.onRead })) yield* this.readFile(file);
    yield* this.ahead.rest();

    const isOfPages = this.pages + this.paperwork.length > 0 && this.pages >= 2 * this.collectionFiles;
    this.checkFailures(isOfPages);
    if (isOfPages) yield this.paperwork.map(({ file, page }) => ({ ...this.namesOf(file), ...page }));
    else for (const { file } of this.paperwork) this.skipped.push(file.path);
    this.report(isOfPages);
  }

  private wants(path: string): boolean {
    if (this.reading.isExcluded(path)) this.excluded++;
    else if (isMedia(path)) this.skipped.push(path);
    else return true;
    return false;
  }

  private async *readFile(file: WalkedFile): AsyncGenerator<Document[]> {
    const isWarc = file.input.head.toString('latin1', 0, 5) === 'WARC/';
    const input = isWarc ? file.input : await asText(file.input, this.reading);
    const format = this.formatOf(file, input);
    if (format === undefined) return;
    if (!isPageFormat(format)) {
      yield* this.ahead.rest();
      return yield* this.readCollection(file, input, format);
    }
    // An HTML page may declare an encoding of its own.
    if (format !== 'html') checkIsText(input);
    const page = pageOf(input, await readWhole(input), format, this.reading);
    if (file.isMember && isNamedAsPaperwork(file.path)) return void this.paperwork.push({ file, page: await page });
    this.pages++;
    const names = this.namesOf(file);
    yield* this.ahead.add(page.then((content) => [{ ...names, ...content }]));
  }

  private formatOf(file: WalkedFile, input: Input): DocumentFormat | undefined {
    const found = recognise(file, input);
    if (!file.isMember) {
      const format = this.reading.format ?? found;
      if (format || headText(input).trim() === '') return format;
      checkIsText(input);
      throw new InputError(
        `Cannot tell the format of ${input.name}. Name it with --format: ${DOCUMENT_FORMATS.join(', ')}.`,
      );
    }
    // To pass over a compressed shard would lose its documents.
    if (otherCompression(input) && formatOfName(file.path.replace(/\.\w+$/, ''))) checkIsText(input);
    const format = memberFormat(file.path, found, this.reading.format);
    if (format && !isJudgments(file.path, format, input) && (found || !looksBinary(input))) return format;
    this.skipped.push(file.path);
    return undefined;
  }

  private async *readCollection(
    { path, isMember }: WalkedFile,
    input: Input,
    format: DocumentFormat,
  ): AsyncGenerator<Document[]> {
    let count = 0;
    try {
      checkIsText(input);
      for await (const documents of readCollectionFile(input, format, this.reading)) {
        count += documents.length;
        yield documents;
      }
    } catch (error) {
      const mayBeData = isMember && count === 0 && /^(jsonl|tsv|csv)$/.test(format) && !path.endsWith('.jsonl');
      if (!mayBeData || !(error instanceof InputError)) throw error;
      this.failures.push({ path, error });
    }
    if (count === 0) return;
    this.collectionFiles++;
    this.collectionExtensions.add(posix.extname(path));
  }

  /** Among pages, a file without ids is just data. So is `info.json` beside `docs.tsv`, but not one shard of many. */
  private checkFailures(isOfPages: boolean): void {
    for (const { path, error } of this.failures) {
      const isOtherKind = this.collectionFiles > 0 && !this.collectionExtensions.has(posix.extname(path));
      const isStray = error instanceof UnrecognisedRecords && isOtherKind;
      if (!isStray && !(isOfPages && this.pages > this.failures.length)) throw error;
      this.skipped.push(path);
    }
  }

  /** A page's id is its path without the extension, unless another page has taken that. */
  private namesOf({ path, input }: WalkedFile): Pick<Document, 'id' | 'aliases'> {
    const { pageIds } = this.reading;
    const stem = formatOfName(path) ? path.slice(0, -posix.extname(path).length) : path;
    const id = [stem, path].find((name) => !pageIds.has(name)) ?? input.name;
    const aliases = id !== path && !pageIds.has(path) ? [path] : undefined;
    pageIds.add(id).add(path);
    return aliases ? { id, aliases } : { id };
  }

  private report(isOfPages: boolean): void {
    const { source, reading, skipped, pages, collectionFiles } = this;
    const skippedFiles = `${counted(skipped.length, 'file')} (${listed(skipped, 4)})`;
    const isEmpty = !isOfPages && pages + collectionFiles + this.excluded === 0;
    if (isEmpty && skipped.length > 0) {
      throw new InputError(
        `Found no documents in ${source.path}, only ${skippedFiles} of other kinds. ` +
          'To read those, name them, or give a format such as --format text.',
      );
    }
    if (isEmpty) reading.emptySources.push(source.path);
    if (skipped.length > 0) reading.onNote?.(`${source.path}: skipped ${skippedFiles} as not documents.`);
    if (pages > 0 && collectionFiles > 0) {
      const kinds = [...this.collectionExtensions].filter(Boolean).join(', ') || 'collection';
      const files = counted(collectionFiles, `${kinds} file`);
      reading.onNote?.(`${source.path}: read ${counted(pages, 'page')} and ${files}. Leave some out with --exclude.`);
    }
  }
}

export function readSource(source: Source, reading: Reading): AsyncGenerator<Document[]> {
  return new SourceReader(source, reading).read();
}
