import { InputError } from '@qrawl/errors';
import type { Qrels } from '@qrawl/evaluation';
import { spacelessId, unpadded } from '../input/ids.js';
import { errorAt, type Input, quoted } from '../input/input.js';
import { headText } from '../input/text.js';
import { type FileOptions, withTextFile } from '../input/text-file.js';
import {
  type ColumnLayout,
  DOCUMENT_COLUMNS,
  findColumns,
  isNumber,
  readColumns,
  TOPIC_COLUMNS,
} from '../records/columns.js';
import { looksLikeJson } from '../records/json.js';
import { keysNamed } from '../records/names.js';
import { readJsonTriples, type Triple } from '../records/triples.js';

const GRADE_COLUMNS = ['score', 'relevance', 'rel', 'grade', 'label', 'judgment', 'judgement', 'rating'];

interface Form {
  /** For messages. */
  columns: string[];
  read(cells: string[]): [topic: string, document: string, grade: string];
}

const TREC: Form = { columns: ['topic', 'iteration', 'document', 'grade'], read: (c) => [c[0], c[2], c[3]] };
const THREE_COLUMNS: Form = { columns: ['topic', 'document', 'grade'], read: (c) => [c[0], c[1], c[2]] };
const SMART: Form = { columns: ['topic', 'document', '0', '0'], read: (c) => [unpadded(c[0]), unpadded(c[1]), '1'] };

/** As TREC columns, these would judge one document, called 0, again and again. */
function isSmartRow([, document, ...zeros]: string[]): boolean {
  return /^0*[1-9]\d*$/.test(document) && zeros.length === 2 && zeros.every((cell) => Number(cell) === 0);
}

function formOf(input: Input, { header, sample, start }: ColumnLayout): Form {
  const positions = [TOPIC_COLUMNS, DOCUMENT_COLUMNS, GRADE_COLUMNS].map((names) =>
    header ? header.indexOf(keysNamed(header, names)[0]) : -1,
  );
  const [topic, document, grade] = positions;
  if (header && grade >= 0 && header.length === sample[0]?.length) {
    return { columns: header, read: (cells) => [cells[topic], cells[document], cells[grade]] };
  }
  if (sample[0]?.length === 6 && isNumber(sample[0][4]) && !isNumber(sample[0][5])) {
    throw errorAt(input, start, 'this looks like a run, where qrels were expected. The qrels come first.');
  }
  if (sample.length > 0 && sample.every(isSmartRow)) return SMART;
  const rowsOf = (form: Form) => sample.filter((cells) => cells.length === form.columns.length).length;
  return rowsOf(THREE_COLUMNS) > rowsOf(TREC) ? THREE_COLUMNS : TREC;
}

async function* columnTriples(input: Input): AsyncGenerator<Triple[]> {
  const layout = findColumns(input);
  const form = formOf(input, layout);
  for await (const rows of readColumns(input, layout)) {
    yield rows.map(({ line, cells }) => {
      if (cells.length !== form.columns.length || (form === SMART && !isSmartRow(cells))) {
        throw errorAt(
          input,
          line,
          `expected the columns ${form.columns.join(', ')}, but found ${quoted(cells.join(' '))}.`,
        );
      }
      const [topic, document, value] = form.read(cells);
      return { line, topic, document, value };
    });
  }
}

function addJudgment(input: Input, qrels: Qrels, { line, value, ...ids }: Triple): void {
  const [topic, document] = [spacelessId(ids.topic), spacelessId(ids.document)];
  if (topic === '' || document === '') throw errorAt(input, line, `the ${topic ? 'document' : 'topic'} id is empty.`);
  if (!/^[-+]?\d{1,9}(\.0*)?$/.test(value))
    throw errorAt(input, line, `the grade ${quoted(value)} is not a whole number.`);
  const judgments = qrels.get(topic) ?? qrels.set(topic, new Map()).get(topic)!;
  if (judgments.has(document)) {
    throw errorAt(input, line, `topic ${topic} judges document ${document} twice. Remove the duplicate.`);
  }
  judgments.set(document, Number(value));
}

/** Reads judgments in TREC, BEIR or SMART columns, or as JSON. */
export function readQrels(file: string, options: FileOptions = {}): Promise<Qrels> {
  return withTextFile(file, options, async (input) => {
    const qrels: Qrels = new Map();
    const batches = looksLikeJson(headText(input)) ? readJsonTriples(input, GRADE_COLUMNS) : columnTriples(input);
    for await (const triples of batches) for (const triple of triples) addJudgment(input, qrels, triple);
    if (qrels.size === 0) throw new InputError(`${input.name} holds no judgments.`);
    return qrels;
  });
}

/** TREC's four columns. */
export function formatQrels(qrels: Qrels): string {
  return [...qrels]
    .flatMap(([topic, judgments]) => [...judgments].map(([document, grade]) => `${topic} 0 ${document} ${grade}\n`))
    .join('');
}
