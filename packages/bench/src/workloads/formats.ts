import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parquetWriteFile } from 'hyparquet-writer';
import Papa from 'papaparse';
import { cached } from '../folder.js';
import type { Size } from '../measure/contest.js';
import { setUp } from '../missing.js';
import { readLines, readRecords, spread, writeLines } from './lines.js';
import { passagesOf } from './passages.js';
import { escapeHtml } from './sites.js';

type Records = ReturnType<typeof readRecords>;

/** One passage in this many becomes a file of its own. */
const FILE_SHARE = 10;

function jsonLines(records: Records): string[] {
  return records.map(({ id, text }) => JSON.stringify({ _id: id, text }));
}

const WRITERS: Record<string, (path: string, records: Records, size: Size) => unknown> = {
  jsonl: (path, records) => writeLines(path, jsonLines(records)),
  json: (path, records) => writeFileSync(path, JSON.stringify(records, null, 1)),
  csv: (path, records) => writeFileSync(path, Papa.unparse(records, { newline: '\n' })),
  trec: (path, records) =>
    writeLines(
      path,
      records.map(({ id, text }) => `<DOC>\n<DOCNO>${id}</DOCNO>\n<TEXT>\n${escapeHtml(text)}\n</TEXT>\n</DOC>`),
    ),
  // The space keeps a passage that starts with a full stop from being read as a field mark.
  smart: (path, records) =>
    writeLines(
      path,
      records.map(({ text }, at) => `.I ${at + 1}\n.W\n ${text}`),
    ),
  parquet: (filename, records) =>
    parquetWriteFile({
      filename,
      columnData: (['id', 'text'] as const).map((name) => ({ name, data: records.map((record) => record[name]) })),
    }),
  'jsonl.gz': (path, records) => writeFileSync(path, gzipSync(`${jsonLines(records).join('\n')}\n`)),
  async 'tar.gz'(path, _records, size) {
    const file = await passagesAs('jsonl', size);
    setUp(['tar', '-czf', path, basename(file)], 'apt-get install tar', dirname(file));
  },
  async zip(path, _records, size) {
    const file = await passagesAs('jsonl', size);
    setUp(['jar', '-cMf', path, basename(file)], 'apt-get install default-jdk-headless', dirname(file));
  },
  'text-files'(folder, records) {
    mkdirSync(folder);
    for (const { id, text } of spread(records, Math.floor(records.length / FILE_SHARE))) {
      writeFileSync(join(folder, `${id}.txt`), text);
    }
  },
};

export const FORMATS: string[] = Object.keys(WRITERS);

/** The passages in one of the `FORMATS`. */
export function passagesAs(format: string, size: Size): Promise<string> {
  return cached(`formats/${size}.${format}`, async (path) =>
    WRITERS[format](path, readRecords(await passagesOf(size)), size),
  );
}

/** A thousand passages to append: half replace passages that are there, and half are new. */
export function additions(size: Size): Promise<string> {
  return cached(`additions-${size}.tsv`, async (path) => {
    const lines = spread(readLines(await passagesOf(size)), 1000);
    writeLines(
      path,
      lines.map((line, at) => (at % 2 === 0 ? `${line} revised` : `new-${line}`)),
    );
  });
}

/** The passages with all else that a record may have: a field of its own, a year, and a sparse vector of its words. */
export function richRecords(size: Size): Promise<string> {
  return cached(`formats/${size}-rich.jsonl`, async (path) => {
    const lines = readRecords(await passagesOf(size)).map(({ id, text }, at) => {
      const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
      const vector = Object.fromEntries(words.map((word) => [word, word.length]));
      return JSON.stringify({ id, text, summary: words.slice(0, 8).join(' '), year: 1980 + (at % 40), vector });
    });
    writeLines(path, lines);
  });
}
