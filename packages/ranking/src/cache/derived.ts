import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { IndexReader } from '@qrawl/indexer';
import type { StageContext } from '../define/stage.js';
import { ifPossible, type LabelledVectors, readVectorFile, writeVectorFile } from './vector-file.js';

const DERIVED = /^derived-([0-9a-f]+)-/;

/** Where rankers keep what they prepare. It can be deleted at any time. */
export function cacheFolder(index: IndexReader): string {
  return join(index.snapshot.folder, 'cache');
}

function removeOtherBuilds(folder: string, fingerprint: string): void {
  for (const name of readdirSync(folder)) {
    const owner = DERIVED.exec(name)?.[1];
    if (owner && owner !== fingerprint) rmSync(join(folder, name), { force: true });
  }
}

/** Vectors that depend only on the index's contents and on `name`: from memory, from disk, or else from `make`. */
export function derivedVectors(
  { index, note }: StageContext,
  name: string,
  make: () => LabelledVectors,
): Promise<LabelledVectors> {
  const folder = cacheFolder(index);
  const { fingerprint } = index.manifest;
  const file = join(folder, `derived-${fingerprint}-${name}`);
  return index.once(file, async () => {
    const saved = readVectorFile(file);
    if (saved) return saved;
    const made = make();
    // The folder now belongs to a newer build, whose cache must stay.
    if (index.isStale()) return made;
    ifPossible(() => removeOtherBuilds(folder, fingerprint));
    if (!(await writeVectorFile(file, made))) note(`Cannot write in ${folder}, so this will be done again next time.`);
    return made;
  });
}
