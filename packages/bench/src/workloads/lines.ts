import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';

const WRITE_CHARACTERS = 1 << 20;

export function writeLines(path: string, lines: Iterable<string>): void {
  const file = openSync(path, 'w');
  let pending = '';
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < WRITE_CHARACTERS) continue;
    writeFileSync(file, pending);
    pending = '';
  }
  writeFileSync(file, pending);
  closeSync(file);
}

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').split('\n').slice(0, -1);
}

/** Writes `id<TAB>text` lines, with ids that count up from `prefix` and 1. */
export function writeNumbered(path: string, prefix: string, texts: Iterable<string>): void {
  function* numbered(): Generator<string> {
    let count = 0;
    for (const text of texts) yield `${prefix}${++count}\t${text}`;
  }
  writeLines(path, numbered());
}

/** The lines of an `id<TAB>text` file. */
export function readRecords(path: string): { id: string; text: string }[] {
  return readLines(path).map((line) => {
    const [id, text] = line.split('\t');
    return { id, text };
  });
}

/** At most `count` items at even steps, so that a sample is like the whole and is the same every time. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}

export function countLines(path: string): number {
  const bytes = readFileSync(path);
  let count = 0;
  for (let at = bytes.indexOf(10); at !== -1; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}
