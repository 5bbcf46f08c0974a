import type { Document } from '@qrawl/indexer';
import type { Input } from '../input/input.js';
import { readSmartRecords, SMART_FIELDS } from '../records/smart.js';
import { documentsFromRecords } from './from-records.js';
import type { Reading } from './options.js';

const USUAL_FIELDS = ['title', 'abstract', 'authors', 'keywords'];
const OTHER_NAMES: Readonly<Record<string, string>> = { ...SMART_FIELDS, TEXT: 'abstract', AUTHOR: 'authors' };

export function readSmartDocuments(input: Input, options: Reading): AsyncGenerator<Document[]> {
  const rename = (name: string) => OTHER_NAMES[name.replace(/^\./, '').toUpperCase()] ?? name;
  return documentsFromRecords(input, readSmartRecords(input), options, { usual: USUAL_FIELDS, rename });
}
