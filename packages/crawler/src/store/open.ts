// Opens a crawl's store, having made sure that it is sound. A reader repairs a copy, and a writer the crawl itself.
import { join } from 'node:path';
import { counted, JobError, listed } from '@qrawl/errors';
import { privateFolder, removePrivate, sweepPrivate, tryLock } from '@qrawl/files';
import { beyondRepair, CrawlDamaged, inUse } from './damage.js';
import { createView, hasCrawl, newViewFolder, prepareFolder, storeFiles, temporaryFolder } from './folder.js';
import { hasJournal, Journal } from './journal.js';
import { listPacks } from './packs.js';
import { installRebuilt, rebuild } from './rebuild.js';
import { damagedUrls, repair } from './repair.js';
import { Revision } from './revision.js';
import { salvageEntries } from './salvage.js';
import { matchesSeal, readSeal, removeSeal, type Seal, writeSeal } from './seal.js';
import type { CrawlState } from './state.js';
import { Tables } from './tables.js';

export interface OpenStore {
  tables: Tables;
  /** Only a store that had to be repaired has this list, which may be empty. */
  damagedUrls?: string[];
  close(): Promise<void>;
}

/** Labels a private folder that is there as long as a crawl is writing. */
const WRITER = 'writer';

async function areFilesIntact(place: string): Promise<boolean> {
  const [tables, logs] = await Promise.all([import('./table-files.js'), import('./log-files.js')]);
  return tables.areTablesIntact(place) && logs.areLogsIntact(place);
}

/** Gives undefined if the store is damaged. With no seal to vouch for it, every entry is verified, if that is wanted. */
async function openIfSound(
  place: string,
  home: string,
  seal: Seal | undefined,
  verifiesEntries = true,
): Promise<Tables | undefined> {
  if (seal && !(await matchesSeal(seal, place, home))) return undefined;
  const needsVerifying = seal === undefined && verifiesEntries;
  if (needsVerifying && !(await areFilesIntact(place))) return undefined;
  removeSeal(place);
  let tables: Tables | undefined;
  try {
    tables = await Tables.open(place, home);
    if (hasJournal(place) && tables.get('meta', 'state') === undefined) throw new CrawlDamaged();
    // In format 1, only packs have checksums that are still to be verified.
    if (needsVerifying && (tables.hasChecksums || listPacks(home).length > 0)) await tables.verifyAll();
    return tables;
  } catch (error) {
    await tables?.close();
    if (error instanceof CrawlDamaged) return undefined;
    throw error;
  }
}

/** Fills `target` with what can be trusted of the damaged crawl in `folder`. */
async function recover(folder: string, target: Tables, isRemote = false): Promise<void> {
  const view = createView(folder, isRemote);
  try {
    await salvageEntries(view, target);
    await repair(target, view, folder);
  } catch (error) {
    throw error instanceof JobError ? error : beyondRepair(folder, error);
  } finally {
    removePrivate(view);
  }
}

async function closeAndRemove(tables: Tables | undefined, place: string): Promise<void> {
  await tables?.close();
  removePrivate(place);
}

/** Opens a private copy of the crawl as it is now. With `isRemote`, nothing is written in its folder. */
export async function openForReading(folder: string, isRemote = false): Promise<OpenStore> {
  let place = createView(folder, isRemote);
  let tables: Tables | undefined;
  const close = () => closeAndRemove(tables, place);
  try {
    // A crawl that is running verified its store when it began.
    const isRunning = !isRemote && sweepPrivate(folder).includes(WRITER);
    tables = await openIfSound(place, folder, readSeal(place), !isRunning);
    if (tables) return { tables, close };
    removePrivate(place);
    place = newViewFolder(folder, isRemote);
    tables = await Tables.open(place, folder);
    tables.isTemporary = true;
    await recover(folder, tables, isRemote);
    return { tables, close, damagedUrls: await damagedUrls(tables) };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A store in a folder of its own, which is removed on closing. */
export async function openTemporary(): Promise<OpenStore> {
  const folder = temporaryFolder();
  const tables = await Tables.open(folder);
  tables.isTemporary = true;
  return { tables, close: () => closeAndRemove(tables, folder) };
}

/** Opens the store itself, repaired and with checksums. The seal is given back if it still speaks for the files. */
async function openInPlace(folder: string, onNote: (note: string) => void): Promise<{ tables: Tables; seal?: Seal }> {
  installRebuilt(folder);
  const seal = readSeal(folder);
  const found = hasCrawl(folder) ? await openIfSound(folder, folder, seal) : await Tables.open(folder);
  if (found?.hasChecksums) return { tables: found, seal };
  if (found) {
    onNote('Adding checksums to the crawl, which an earlier qrawl stored.');
    await rebuild(folder, (target) => found.copyInto(target).finally(() => found.close()));
    return { tables: await Tables.open(folder) };
  }
  await rebuild(folder, async (target) => {
    await recover(folder, target);
    new Revision(folder).documentsChanged();
  });
  const tables = await Tables.open(folder);
  const urls = await damagedUrls(tables);
  const loss =
    urls.length > 0
      ? `${counted(urls.length, 'page')} will be fetched again: ${listed(urls)}`
      : 'No page is known to be lost';
  onNote(`The crawl in ${folder} was damaged, and is repaired. ${loss}.`);
  return { tables };
}

async function closeAndSeal(folder: string, tables: Tables, earlier?: Seal): Promise<void> {
  try {
    const state = tables.get<CrawlState>('meta', 'state');
    if (state) tables.journal!.addState(state);
    await tables.close();
    tables.revision!.finish();
    if (!tables.hasMetDamage) await writeSeal(folder, [...storeFiles(folder), ...listPacks(folder)], earlier);
  } catch {
    // As on a full disk. What is stored is safe, and the next run verifies it entry by entry.
    await tables.close();
  }
}

/** Opens the crawl in a folder, or an empty store there, for one run. */
export async function openForWriting(folder: string, onNote: (note: string) => void = () => {}): Promise<OpenStore> {
  prepareFolder(folder);
  const lock = await tryLock(join(folder, 'lock'), `open the crawl in ${folder}`);
  if (lock === undefined) throw inUse(folder);
  let marker: string | undefined;
  async function release(): Promise<void> {
    if (marker !== undefined) removePrivate(marker);
    await lock!.close();
  }
  try {
    marker = privateFolder(folder, WRITER);
    const { tables, seal } = await openInPlace(folder, onNote);
    tables.journal = new Journal(folder);
    tables.revision = new Revision(folder);
    return { tables, close: () => closeAndSeal(folder, tables, seal).finally(release) };
  } catch (error) {
    await release();
    throw error;
  }
}
