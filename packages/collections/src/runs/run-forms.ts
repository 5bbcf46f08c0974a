import { errorAt, type Input, quoted } from '../input/input.js';
import { type ColumnLayout, DOCUMENT_COLUMNS, isNumber, TOPIC_COLUMNS } from '../records/columns.js';
import { keysNamed } from '../records/names.js';
import type { Row } from '../records/rows.js';

export const SCORE_COLUMNS: string[] = ['score', 'sim', 'similarity'];

export interface RunLine {
  topic: string;
  document: string;
  score: number;
  tag?: string;
}

export type RunForm = (input: Input, row: Row) => RunLine;

export function scoreOf(input: Input, line: number, cell = ''): number {
  if (isNumber(cell)) return Number(cell);
  if (/^[-+]?inf(inity)?$/i.test(cell)) return cell.startsWith('-') ? -Infinity : Infinity;
  throw errorAt(input, line, `the score ${quoted(cell)} is not a number.`);
}

/** A run with ranks and no scores is given scores that fall as the rank rises. */
function scoreOfRank(input: Input, line: number, cell = ''): number {
  if (/^\d+$/.test(cell)) return 0 - Number(cell);
  throw errorAt(
    input,
    line,
    `the rank ${quoted(cell)} is not a whole number. A run with scores needs TREC's six columns.`,
  );
}

function wrongColumns(input: Input, { line, cells }: Row, columns: string, hint = ''): Error {
  return errorAt(input, line, `expected the columns ${columns}, but found ${quoted(cells.join(' '))}.${hint}`);
}

export const trecForm: RunForm = (input, row) => {
  const [topic, , document, rank, score, tag] = row.cells;
  const columns = 'topic, Q0, document, rank, score, tag';
  if (tag === undefined) {
    throw wrongColumns(input, row, columns, row.cells.length === 4 ? ' Is this the qrels? The run comes second.' : '');
  }
  // Words after the tag are allowed, but a space in an id would shift a rank into the score's column.
  if (row.cells.length > 6 && (!isNumber(rank) || isNumber(tag))) {
    throw wrongColumns(input, row, columns, ' An id cannot hold a space.');
  }
  return { topic, document, score: scoreOf(input, row.line, score), tag };
};

export const msMarcoForm: RunForm = (input, row) => {
  if (row.cells.length !== 3) throw wrongColumns(input, row, 'topic, document, rank');
  const [topic, document, rank] = row.cells;
  return { topic, document, score: scoreOfRank(input, row.line, rank) };
};

function namedForm(header: string[]): RunForm | undefined {
  const [topic, document, score, rank, tag] = [
    TOPIC_COLUMNS,
    DOCUMENT_COLUMNS,
    SCORE_COLUMNS,
    ['rank'],
    ['tag', 'run-id', 'run', 'name', 'system'],
  ].map((names) => header.indexOf(keysNamed(header, names)[0]));
  if (score < 0 && rank < 0) return undefined;
  return (input, row) => {
    const { line, cells } = row;
    if (cells.length !== header.length) throw wrongColumns(input, row, header.join(', '));
    const value = score < 0 ? scoreOfRank(input, line, cells[rank]) : scoreOf(input, line, cells[score]);
    return { topic: cells[topic], document: cells[document], score: value, tag: cells[tag] };
  };
}

export function runFormOf({ header, sample }: ColumnLayout): RunForm {
  const named = header && header.length === sample[0]?.length ? namedForm(header) : undefined;
  return named ?? (sample[0]?.length === 3 ? msMarcoForm : trecForm);
}
