import { statSync } from 'node:fs';

/** Changes whenever one of the files is saved, made or removed. */
export function stampOf(files: readonly string[]): string {
  return files
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => `${stats?.ino}-${stats?.mtimeMs}-${stats?.size}`)
    .join();
}
