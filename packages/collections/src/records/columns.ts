// The layout of qrels and runs: columns of ids and numbers, as tools write them or as spreadsheets save them.
import type { Input } from '../input/input.js';
import { sampleLines } from '../input/text.js';
import { plainName } from './names.js';
import { type Delimiter, type Row, readRows, roughCells } from './rows.js';

export const TOPIC_COLUMNS: string[] = ['query-id', 'qid', 'topic-id', 'topic', 'query', 'question-id', 'q'];
export const DOCUMENT_COLUMNS: string[] = [
  'corpus-id',
  'doc-id',
  'docno',
  'document-id',
  'pid',
  'passage-id',
  'did',
  'document',
  'doc',
];

export interface ColumnLayout {
  delimiter: Delimiter;
  /** Lines before this one are titles or the header. */
  start: number;
  header?: string[];
  /** The first rows of data. */
  sample: string[][];
}

export function isNumber(cell: string): boolean {
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(cell);
}

const isComment = (text: string): boolean => text.trimStart().startsWith('#');
const withoutEmptyEnd = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** Spaces separate columns unless something else gives three or more, of which one after the first is a number. */
function columnDelimiter(lines: string[]): Delimiter {
  const splits = (text: string, delimiter: Delimiter) => {
    const [topic, ...cells] = roughCells(text, delimiter);
    const isMixed = (delimiter !== '\t' && /\s/.test(topic)) || / Q?0$/.test(topic) || /^Q?0 /.test(cells[0]);
    return cells.length >= 2 && cells.some(isNumber) && !isMixed;
  };
  const fits = (delimiter: Delimiter) => lines.filter((text) => splits(text, delimiter)).length;
  const found = (['\t', ';', ','] as const).find((delimiter) => fits(delimiter) > 0 && fits(delimiter) >= fits(' '));
  const hasSpacedId = lines.some(
    (text) => splits(text, '\t') && text.split('\t', 3).some((cell) => /\S +\S/.test(cell)),
  );
  // Files of tabs alone are common, and so are files that mix tabs with spaces.
  if (found === '\t' && !hasSpacedId && lines.some((text) => !text.includes('\t') && splits(text, ' '))) return ' ';
  return found ?? ' ';
}

export function findColumns(input: Input): ColumnLayout {
  const lines = sampleLines(input, Infinity)
    .filter(({ text }) => !isComment(text))
    .slice(0, 50);
  const delimiter = columnDelimiter(lines.map(({ text }) => text));
  const rows = lines.map(({ line, text }) => ({ line, cells: withoutEmptyEnd(roughCells(text, delimiter)) }));
  const width = rows.at(-1)?.cells.length;
  // A damaged first row of data must be reported, so only rows that cannot be data are passed over.
  const isData = ({ cells }: Row) =>
    /^Q?0$/.test(cells[1]) || (cells.length === width && cells.slice(1).some(isNumber)) || /^\S*\d$/.test(cells[0]);
  const first = Math.max(rows.findIndex(isData), 0);
  const above = rows[first - 1]?.cells;
  const hasColumn = (names: string[]) => above?.some((cell) => names.map(plainName).includes(plainName(cell)));
  return {
    delimiter,
    start: rows[first]?.line ?? 1,
    header: hasColumn(TOPIC_COLUMNS) && hasColumn(DOCUMENT_COLUMNS) ? above : undefined,
    sample: rows.slice(first).map(({ cells }) => cells),
  };
}

/** The rows of data, without comments, with cells trimmed. */
export async function* readColumns(input: Input, { delimiter, start, header }: ColumnLayout): AsyncGenerator<Row[]> {
  for await (const rows of readRows(input, delimiter)) {
    const data = rows.filter(({ line, cells }) => line >= start && !isComment(cells[0]) && cells[0] !== header?.[0]);
    if (delimiter !== ' ') for (const row of data) row.cells = withoutEmptyEnd(row.cells.map((cell) => cell.trim()));
    yield data;
  }
}
