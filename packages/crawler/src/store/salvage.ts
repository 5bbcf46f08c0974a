// Copies what can be trusted of one LevelDB into another store.
import { diskFailure } from '@qrawl/errors';
import type { Level } from 'level';
import { verifiedContent } from './checksum.js';
import { isFormat1, keyOf, RESPONSE_PREFIX, rangeOf, TABLES } from './layout.js';
import type { Tables } from './tables.js';

type Source = Level<string, Buffer>;

/** Damage is expected here, and costs only what it hit. A failing disk ends the job. */
function ignoreDamage(error: unknown): undefined {
  if (diskFailure(error) !== undefined) throw error;
}

async function openDamaged(folder: string): Promise<Source> {
  const { Level } = await import('level');
  const source = new Level<string, Buffer>(folder, { valueEncoding: 'buffer', createIfMissing: false });
  try {
    await source.open();
  } catch (error) {
    ignoreDamage(error);
    // On Node, `Level` is classic-level, which can work out a lost list of tables from the tables themselves.
    await (Level as unknown as { repair(folder: string): Promise<void> }).repair(folder);
    await source.open();
  }
  return source;
}

/** Copies each entry whose checksum holds. Format 1 has only LevelDB's own, for blocks and records. It changes the files in `view`. */
export async function salvageEntries(view: string, target: Tables): Promise<void> {
  (await import('./table-files.js')).disableDamagedBlocks(view);
  (await import('./log-files.js')).disableDamagedRecords(view);
  const source = await openDamaged(view);
  const state = await source.get(keyOf('meta', 'state')).catch(ignoreDamage);
  const hasChecksums = !isFormat1(state?.toString());
  async function copy(key: string, stored: Buffer): Promise<void> {
    const content = hasChecksums ? verifiedContent(key, stored) : stored;
    if (content !== undefined) target.putRaw(key, content);
    await target.commit();
  }
  try {
    for (const prefix of [...Object.values(TABLES), RESPONSE_PREFIX]) {
      const iterator = source.iterator(rangeOf(prefix));
      // One at a time, since a read that meets damage gives none of its entries.
      const next = async () => (await iterator.nextv(1).catch(ignoreDamage))?.[0];
      for (let entry = await next(); entry !== undefined; entry = await next()) await copy(...entry);
      await iterator.close();
    }
  } finally {
    await source.close();
  }
}
