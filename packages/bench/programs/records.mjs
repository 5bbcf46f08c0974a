import { readFileSync } from 'node:fs';

/** The lines of an `id<TAB>text` file. */
export function readRecords(path) {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'))
    .map(([id, text]) => ({ id, text }));
}
