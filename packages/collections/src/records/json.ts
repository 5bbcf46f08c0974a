import { errorAt, type Input, quoted } from '../input/input.js';
import { readLines } from '../input/lines.js';
import { headText } from '../input/text.js';
import { ItemCutter } from './json-items.js';
import type { FileRecord } from './names.js';

export function looksLikeJson(head: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*(\{|"|\]\s*$))/.test(head);
}

export const isObject = (value: unknown): value is FileRecord['fields'] =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whole numbers past 2^53, such as the ids of tweets, lose digits as doubles, so they are read as strings. */
function quoteLongNumbers(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\deE]+/g, (token) =>
    /^-?\d{16,}$/.test(token) ? `"${token}"` : token,
  );
}

function hasLongNumber(fields: FileRecord['fields']): boolean {
  for (const key in fields) {
    const value = fields[key];
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return true;
  }
  return false;
}

function parseRecord(input: Input, line: number, json: string): FileRecord {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw errorAt(input, line, `this is not valid JSON (${(error as Error).message}).`);
  }
  if (typeof value === 'string') return { line, fields: { text: value } };
  if (!isObject(value)) throw errorAt(input, line, `expected a JSON object, but found ${quoted(json)}.`);
  return { line, fields: hasLongNumber(value) ? JSON.parse(quoteLongNumbers(json)) : value };
}

async function* recordPerLine(input: Input): AsyncGenerator<FileRecord[]> {
  for await (const { first, lines } of readLines(input)) {
    const records: FileRecord[] = [];
    for (let i = 0; i < lines.length; i++) {
      if (lines[i].trim() !== '') records.push(parseRecord(input, first + i, lines[i]));
    }
    yield records;
  }
}

async function* recordPerItem(input: Input): AsyncGenerator<FileRecord[]> {
  const cutter = new ItemCutter(input);
  for await (const chunk of input.chunks)
    yield cutter.cut(chunk).map(({ line, json }) => parseRecord(input, line, json));
  cutter.finish();
}

/** Reads JSON lines, a JSON array, or indented objects one after another. A bare string is a record's `text`. */
export function readJsonRecords(input: Input): AsyncGenerator<FileRecord[]> {
  const spansLines = /^\s*(\[|\{([^\n]*[,[{])?[ \t\r]*\n)/.test(headText(input));
  return spansLines ? recordPerItem(input) : recordPerLine(input);
}

/** The records inside an envelope such as `{"documents": [...]}`, if this is one. */
export function unwrapped({ line, fields }: FileRecord): FileRecord[] | undefined {
  const lists = Object.values(fields).filter(
    (value) => Array.isArray(value) && value.length > 0 && value.every(isObject),
  );
  return lists.length === 1
    ? (lists[0] as FileRecord['fields'][]).map((inner) => ({ line, fields: inner }))
    : undefined;
}
