import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, JobError } from '@qrawl/errors';
import { hasRoom, linkOrCopy, privateFolder, removePrivate, sweepPrivate } from '@qrawl/files';
import { beyondRepair } from './damage.js';
import { finalTables } from './final-tables.js';
import { hasJournal, JOURNAL_FILE } from './journal.js';
import { listPacks } from './packs.js';
import { crawlRevision, REVISION_FILE } from './revision.js';
import { SEAL_FILE } from './seal.js';

export const REBUILT_FOLDER = 'rebuilt';

const DATA_FILE = /^\d{6,}\.(ldb|log)$/;
const LEVELDB_FILE = /^(\d+\.(ldb|log)|MANIFEST-\d+|CURRENT)$/;
const OWN_FILES = /^(\d+\.dbtmp|MANIFEST-\d+|LOCK|LOG(\.old)?|packs|lock|\..*|Thumbs\.db|desktop\.ini)$/;
const VIEW_ATTEMPTS = 20;

/** For a copy of the store's logs and newest tables, and the tables that LevelDB makes of them. A judgment. */
const ROOM_FOR_VIEW = 256 << 20;

export function hasCrawl(folder: string): boolean {
  const hasData = existsSync(folder) && readdirSync(folder).some((name) => DATA_FILE.test(name));
  if (existsSync(join(folder, 'CURRENT')) || existsSync(join(folder, REBUILT_FOLDER, 'CURRENT'))) return true;
  // LevelDB would take the folder for empty, and delete the data. The journal shows that it is qrawl's to repair.
  if (hasData && !hasJournal(folder)) throw beyondRepair(folder);
  return hasData;
}

export function noCrawl(folder: string): InputError {
  return new InputError(`There is no crawl in ${folder}: run "qrawl crawl URL" first.`);
}

/** Makes the folder for a crawl. LevelDB deletes files with names like its own, so it gets no folder of the user's. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  sweepPrivate(folder);
  const stranger = hasCrawl(folder) ? undefined : readdirSync(folder).find((name) => !OWN_FILES.test(name));
  if (stranger)
    throw new InputError(`${folder} holds other files, such as ${stranger}: give the crawl a folder of its own.`);
}

export function temporaryFolder(): string {
  return privateFolder(tmpdir(), 'crawl');
}

/** The names of the files that make up the store, packs aside. */
export function storeFiles(folder: string): string[] {
  return readdirSync(folder).filter((name) => LEVELDB_FILE.test(name) || name === JOURNAL_FILE || name === SEAL_FILE);
}

/** Changes whenever LevelDB changes which of its files count. */
function markOf(folder: string): string {
  return storeFiles(folder)
    .filter((name) => !name.endsWith('.ldb'))
    .map((name) => (name.startsWith('MANIFEST-') ? name + statSync(join(folder, name)).size : name))
    .join();
}

/** Copies a store's files, packs aside. For a table that will never change, a hard link is as good. */
export function copyStoreFiles(from: string, to: string): void {
  const names = storeFiles(from);
  const final = finalTables(names);
  for (const name of names) (final.has(name) ? linkOrCopy : copyFileSync)(join(from, name), join(to, name));
}

/** An empty private folder, beside the crawl if that can be. */
export function newViewFolder(folder: string, isRemote: boolean): string {
  if (isRemote) return temporaryFolder();
  try {
    return hasRoom(folder, ROOM_FOR_VIEW) ? privateFolder(folder, 'view') : temporaryFolder();
  } catch {
    return temporaryFolder();
  }
}

/**
 * Makes a private copy of a crawl as it is now, since LevelDB admits one process to a folder. A crawl may be writing
 * meanwhile: the copy is then as after a crash, which LevelDB recovers from.
 */
export function createView(folder: string, isRemote = false): string {
  for (let attempt = 0; attempt < VIEW_ATTEMPTS; attempt++) {
    const view = newViewFolder(folder, isRemote);
    try {
      const source = existsSync(join(folder, REBUILT_FOLDER)) ? join(folder, REBUILT_FOLDER) : folder;
      const mark = markOf(source);
      copyStoreFiles(source, view);
      if (markOf(source) === mark) return view;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
        removePrivate(view);
        throw error;
      }
    }
    removePrivate(view);
  }
  throw new JobError(`The crawl in ${folder} is in use, and changing too fast to read: try again.`);
}

/** Lends the files of a crawl as it is now. Copied into a new folder, they are that crawl. */
export async function withCrawlFiles<T>(
  folder: string,
  work: (files: { name: string; path: string }[]) => Promise<T>,
): Promise<T> {
  const view = createView(folder);
  try {
    const within = (parent: string) => (name: string) => ({ name, path: join(parent, name) });
    const others = [...listPacks(folder), ...(crawlRevision(folder) === undefined ? [] : [REVISION_FILE])];
    return await work([...readdirSync(view).map(within(view)), ...others.map(within(folder))]);
  } finally {
    removePrivate(view);
  }
}
