// A crawl that is damaged, or in format 1, is copied into a new store. The old one is not touched until the new one is
// whole and has the name `rebuilt`. From then on that is the crawl, and putting it in place can be repeated after a crash.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder, privatePath, removePrivate, syncFolder } from '@qrawl/files';
import { copyStoreFiles, REBUILT_FOLDER, storeFiles } from './folder.js';
import { Journal } from './journal.js';
import type { UrlRecord } from './records.js';
import type { CrawlState } from './state.js';
import { Tables } from './tables.js';

async function writeJournal(tables: Tables, folder: string): Promise<void> {
  const journal = new Journal(folder);
  journal.addState(tables.get<CrawlState>('meta', 'state')!);
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [, record] of entries) if (record.serial !== undefined) journal.addResponse(record);
  }
  journal.flush();
}

function syncFiles(folder: string): void {
  for (const name of storeFiles(folder)) {
    const file = openSync(join(folder, name), 'r+');
    fsyncSync(file);
    closeSync(file);
  }
  syncFolder(folder);
}

/** Replaces the store in `folder` with one that `fill` writes. */
export async function rebuild(folder: string, fill: (target: Tables) => Promise<void>): Promise<void> {
  const draft = privateFolder(folder, 'draft');
  try {
    const tables = await Tables.open(draft, folder);
    tables.isTemporary = true;
    try {
      await fill(tables);
      // The journal's scan also writes what has gathered.
      await writeJournal(tables, draft);
    } finally {
      await tables.close();
    }
    syncFiles(draft);
    renameSync(draft, join(folder, REBUILT_FOLDER));
    syncFolder(folder);
  } finally {
    removePrivate(draft);
  }
  installRebuilt(folder);
}

/** Puts a rebuilt store, if there is one, in the old one's place. */
export function installRebuilt(folder: string): void {
  const rebuilt = join(folder, REBUILT_FOLDER);
  if (!existsSync(rebuilt)) return;
  for (const name of storeFiles(folder)) rmSync(join(folder, name));
  copyStoreFiles(rebuilt, folder);
  syncFiles(folder);
  const spent = privatePath(folder, 'spent');
  renameSync(rebuilt, spent);
  removePrivate(spent);
}
