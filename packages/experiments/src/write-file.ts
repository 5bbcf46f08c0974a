import { createWriteStream, existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '@qrawl/errors';

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all: if producing the content fails, what was there stays. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`);
  const pieces = typeof content === 'string' ? [content] : content;
  // A device or pipe cannot be replaced by renaming.
  if (existing && !existing.isFile()) return pipeline(pieces, createWriteStream(path));

  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.part`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await pipeline(pieces, createWriteStream(draft, { highWaterMark: 4 << 20 }));
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
