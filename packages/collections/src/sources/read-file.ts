import { InputError, plainError } from '@qrawl/errors';
import { contentTypeNamed } from '@qrawl/extract';
import type { Document } from '@qrawl/indexer';
import { documentsFromRecords } from '../documents/from-records.js';
import type { PageText } from '../documents/page-text.js';
import type { Reading } from '../documents/reading.js';
import type { FileFormat } from '../formats/format.js';
import { formatOfSignature } from '../formats/registry.js';
import { compressionOf } from '../input/compressions.js';
import type { Input } from '../input/input.js';
import { checkIsText, checkUtf8 } from '../input/text.js';
import { documentRecords } from './document-records.js';

/** Reads a file of many documents. */
export async function* readCollectionFile(
  input: Input,
  asked: FileFormat,
  reading: Reading,
  isMember: boolean,
): AsyncGenerator<Document[]> {
  const format = formatOfSignature(input) ?? asked;
  if (!format.signature || compressionOf(input.head)) checkIsText(input);
  const { readDocuments, readRecords } = await format.load();
  if (readDocuments) yield* readDocuments(input, reading, format.name);
  else
    yield* documentsFromRecords(
      input,
      documentRecords(input, readRecords!(input), reading, !isMember && !format.signature),
      reading,
    );
}

/** Reads a file that is one document, of the content type that is named. Under `--encoding`, `bytes` are already UTF-8. */
export async function readPageFile(input: Input, bytes: Buffer, type: string, reading: Reading): Promise<PageText> {
  // An HTML page may declare an encoding of its own. Other text is strict UTF-8.
  if (type !== 'html' && !contentTypeNamed(type).isBinary) {
    checkIsText(input);
    checkUtf8(input, bytes, 1);
  }
  try {
    const { omission, ...page } = await reading.pages.extract(type, bytes, reading.encoding && 'utf-8');
    if (omission) reading.onNote?.(`${input.name}: ${omission}.`);
    return page;
  } catch (thrown) {
    const error = plainError(thrown);
    throw error instanceof InputError ? new InputError(`${input.name}: ${error.message}`) : error;
  }
}
