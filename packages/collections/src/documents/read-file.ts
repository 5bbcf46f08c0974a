import { InputError } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import type { Input } from '../input/input.js';
import { readJsonRecords } from '../records/json.js';
import { documentsFromRecords } from './from-records.js';
import type { DocumentFormat, Reading } from './options.js';
import { readSmartDocuments } from './smart.js';
import { readTableDocuments } from './tables.js';

/** Reads a file of many documents. */
export async function* readCollectionFile(
  input: Input,
  format: DocumentFormat,
  options: Reading,
): AsyncGenerator<Document[]> {
  switch (format) {
    case 'beir':
    case 'json':
    case 'jsonl':
      return yield* documentsFromRecords(input, readJsonRecords(input), options);
    case 'tsv':
    case 'csv':
      return yield* readTableDocuments(input, options, format === 'tsv' ? '\t' : ',');
    case 'smart':
      return yield* readSmartDocuments(input, options);
    case 'trec':
    case 'trecweb':
      return yield* (await import('./trec.js')).readTrecDocuments(input, options);
    case 'warc':
    case 'wet':
      return yield* (await import('./warc.js')).readWarcDocuments(input, options);
    default:
      throw new InputError(`A ${format} file holds one document, not many.`);
  }
}
