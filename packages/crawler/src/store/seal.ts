// A run ends by writing a checksum for each of the crawl's files, and the next run removes them. They show damage that
// no value's own checksum can: an entry that has vanished, or a log whose end LevelDB drops as if after a crash.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { verifiedContent, withChecksum } from './checksum.js';
import { finalTables } from './final-tables.js';

export const SEAL_FILE = 'checksums';

/** The CRC-32 of each file, by its name within the crawl's folder. */
export type Seal = Record<string, number>;

const READ_BYTES = 2 ** 20;

async function fileChecksum(path: string, buffer: Buffer): Promise<number> {
  const file = await open(path);
  try {
    let crc = 0;
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return crc;
      crc = crc32(buffer.subarray(0, bytesRead), crc);
    }
  } finally {
    await file.close();
  }
}

/** A folder has none while a crawl writes in it, after one was killed, or if the seal itself is damaged. */
export function readSeal(folder: string): Seal | undefined {
  const file = join(folder, SEAL_FILE);
  const json = existsSync(file) ? verifiedContent(SEAL_FILE, readFileSync(file, 'utf8')) : undefined;
  return json === undefined ? undefined : JSON.parse(json.toString());
}

/** Whether every sealed file is as it was. `home` has the packs. */
export async function matchesSeal(seal: Seal, folder: string, home: string): Promise<boolean> {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  for (const [name, crc] of Object.entries(seal)) {
    const path = join(name.endsWith('.pack') ? home : folder, name);
    if (!existsSync(path) || (await fileChecksum(path, buffer)) !== crc) return false;
  }
  return true;
}

/** Seals these files. Those that the earlier seal had, and that never change, are not read again. */
export async function writeSeal(folder: string, names: string[], earlier: Seal = {}): Promise<void> {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  const seal: Seal = {};
  const final = finalTables(Object.keys(earlier));
  for (const name of names) {
    const known = final.has(name) || name.endsWith('.pack') ? earlier[name] : undefined;
    seal[name] = known ?? (await fileChecksum(join(folder, name), buffer));
  }
  writeFileSync(join(folder, SEAL_FILE), withChecksum(SEAL_FILE, JSON.stringify(seal)));
}

export function removeSeal(folder: string): void {
  rmSync(join(folder, SEAL_FILE), { force: true });
}
