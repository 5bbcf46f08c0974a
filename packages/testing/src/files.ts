import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root: string = fileURLToPath(new URL('../../..', import.meta.url));

/** A path in the outside test data: collections, trec_eval's cases, the crawler gauntlet and so on. */
export function outsideData(...path: string[]): string {
  return resolve(root, process.env.QRAWL_TEST_DATA ?? '../shared', ...path);
}

/** For `describe.skipIf(!hasOutsideData)`. */
export const hasOutsideData: boolean = existsSync(outsideData('collections'));

/** A path in this project's `test-data/`. */
export function projectData(...path: string[]): string {
  return join(root, 'test-data', ...path);
}

/** A new folder that holds the given files. It is removed when the test run ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(process.env.QRAWL_TEST_SCRATCH ?? tmpdir(), 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  return join(scratchFolder({ [name]: content }), name);
}
