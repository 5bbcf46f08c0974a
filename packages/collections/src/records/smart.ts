import { unpadded } from '../input/ids.js';
import { checkRecordLines, checkRecordSize, errorAt, type Input, quoted } from '../input/input.js';
import { readLines } from '../input/lines.js';
import type { FileRecord } from './names.js';

export const SMART_FIELDS: Readonly<Record<string, string>> = {
  T: 'title',
  W: 'abstract',
  A: 'authors',
  K: 'keywords',
  B: 'source',
  C: 'categories',
  N: 'note',
  X: 'citations',
};

export function looksLikeSmart(head: string): boolean {
  return /^\s*\.I[ \t]+\S+\s*\n\s*\.[A-Z]\s/.test(head);
}

/** `.I ID` starts a record, and a marker such as `.T`, alone on its line, starts a field. */
export async function* readSmartRecords(input: Input): AsyncGenerator<FileRecord[]> {
  let record: { line: number; fields: Record<string, string> } | undefined;
  let field = 'abstract';
  for await (const { first, lines } of readLines(input)) {
    const finished: FileRecord[] = [];
    for (const [i, text] of lines.entries()) {
      const [, marker, id] = /^\.(?:([A-Z])|I[ \t]+(\S+))\s*$/.exec(text) ?? [];
      if (marker === 'I') throw errorAt(input, first + i, 'this .I has no id.');
      if (id !== undefined) {
        if (record) finished.push(record);
        record = { line: first + i, fields: { id: unpadded(id) } };
        field = 'abstract';
      } else if (!record) {
        if (text.trim() !== '') throw errorAt(input, first + i, `expected ".I" and an id, but found ${quoted(text)}.`);
      } else if (marker !== undefined) {
        // A marker that the record has already used is a stray one, inside the current field.
        const name = SMART_FIELDS[marker] ?? marker;
        if (record.fields[name] === undefined) field = name;
        record.fields[field] ??= '';
      } else if (text.trim() !== '') {
        record.fields[field] = record.fields[field] ? `${record.fields[field]}\n${text.trim()}` : text.trim();
        checkRecordLines(input, record.line, first + i);
        checkRecordSize(input, record.fields[field].length);
      }
    }
    yield finished;
  }
  if (record) yield [record];
}
