import type { Document } from '@qrawl/indexer';
import type { Input } from '../input/input.js';
import { findDelimiter, type Row } from '../records/rows.js';
import { readTable } from '../records/table.js';
import { KNOWN_NAMES } from './field-plan.js';
import { documentsFromRecords } from './from-records.js';
import type { Reading } from './options.js';

/** With no header, a row is an id and a text, or has a title between them, or is MS MARCO's id, url, title and body. */
function usualColumns(sample: Row[]): string[] {
  const hasWidth = (width: number) => sample.every(({ cells }) => cells.length === width);
  const size = (column: number) => sample.reduce((total, { cells }) => total + cells[column].length, 0);
  if (hasWidth(4) && sample.every(({ cells }) => /^https?:/.test(cells[1]))) return ['id', 'url', 'title', 'text'];
  return hasWidth(3) && size(1) < size(2) ? ['id', 'title', 'text'] : ['id', 'text'];
}

export function readTableDocuments(input: Input, options: Reading, usual: '\t' | ','): AsyncGenerator<Document[]> {
  const asked = [options.idField ?? [], options.fields ?? []].flat();
  const byNumber = asked.length > 0 && asked.every((name) => /^\d+$/.test(name));
  const delimiter = options.format === 'tsv' ? '\t' : (findDelimiter(input) ?? usual);
  const nameColumns = (sample: Row[]) => (delimiter === '\t' ? usualColumns(sample) : ['id', 'text']);
  const knownNames = byNumber ? KNOWN_NAMES : [...KNOWN_NAMES, ...asked];
  const records = readTable(input, { delimiter, knownNames, nameColumns, byNumber, onNote: options.onNote });
  return documentsFromRecords(input, records, byNumber ? { ...options, idField: options.idField ?? '1' } : options);
}
