import { basename } from 'node:path';
import { InputError } from '@qrawl/errors';
import type { PackedHits, Run } from '@qrawl/evaluation';
import { spacelessId } from '../input/ids.js';
import { errorAt, type Input } from '../input/input.js';
import { headText } from '../input/text.js';
import { type FileOptions, withTextFile } from '../input/text-file.js';
import { findColumns, readColumns } from '../records/columns.js';
import { looksLikeJson } from '../records/json.js';
import { roughCells } from '../records/rows.js';
import { readJsonTriples } from '../records/triples.js';
import { RunColumns } from './packed-run.js';
import { msMarcoForm, type RunLine, runFormOf, SCORE_COLUMNS, scoreOf, trecForm } from './run-forms.js';
import { scanRun } from './scan-run.js';

type AddLine = (line: number, hit: RunLine) => void;

async function readJsonRun(input: Input, add: AddLine): Promise<void> {
  for await (const triples of readJsonTriples(input, SCORE_COLUMNS)) {
    for (const { line, topic, document, value } of triples)
      add(line, { topic, document, score: scoreOf(input, line, value) });
  }
}

async function readColumnRun(input: Input, columns: RunColumns, add: AddLine): Promise<void> {
  const layout = findColumns(input);
  const form = runFormOf(layout);
  const { delimiter, start, header } = layout;
  if (header || delimiter === ',' || delimiter === ';') {
    for await (const rows of readColumns(input, layout)) for (const row of rows) add(row.line, form(input, row));
    return;
  }
  const width = form === trecForm ? 6 : 3;
  const readSlowly = (line: number, text: string) => {
    const byTabs = roughCells(text, '\t');
    const cells = byTabs.length === width && form === msMarcoForm ? byTabs : roughCells(text, ' ');
    if (cells[0] !== '' && !cells[0].startsWith('#')) add(line, form(input, { line, cells }));
  };
  await scanRun(input, { columns, width, start, readSlowly });
}

/** As `readRun`, but several times faster and smaller, for a run that is only to be evaluated. */
export function readPackedRun(file: string, options: FileOptions = {}): Promise<Run<PackedHits>> {
  return withTextFile(file, options, async (input) => {
    const columns = new RunColumns(input);
    let tag = spacelessId(basename(input.name));
    const add: AddLine = (line, hit) => {
      const [topic, id] = [spacelessId(hit.topic), Buffer.from(spacelessId(hit.document))];
      if (topic === '' || id.length === 0)
        throw errorAt(input, line, `the ${topic ? 'document' : 'topic'} id is empty.`);
      columns.add(line, columns.topicNumber(topic), id, 0, id.length, hit.score);
      tag = hit.tag ?? tag;
    };
    await (looksLikeJson(headText(input)) ? readJsonRun(input, add) : readColumnRun(input, columns, add));
    const topics = columns.byTopic();
    if (topics.size === 0) throw new InputError(`${input.name} holds no results.`);
    return { tag, topics };
  });
}

/** Reads a run in TREC or MS MARCO columns, or as JSON. Hits keep the order of their lines, which need not be their rank. */
export async function readRun(file: string, options: FileOptions = {}): Promise<Run> {
  const { tag, topics } = await readPackedRun(file, options);
  const unpacked = ({ scores, idAt }: PackedHits) => Array.from(scores, (score, i) => ({ id: idAt(i), score }));
  return { tag, topics: new Map([...topics].map(([topic, hits]) => [topic, unpacked(hits)])) };
}
