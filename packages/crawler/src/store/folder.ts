import { copyFileSync, existsSync, linkSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, JobError } from '@qrawl/errors';
import { listPacks } from './packs.js';

const VIEWS = 'views';
const OWN_FILES =
  /^(\d+\.(ldb|log|dbtmp)|MANIFEST-\d+|CURRENT|LOCK|LOG(\.old)?|views|packs|\..*|Thumbs\.db|desktop\.ini)$/;
const VIEW_ATTEMPTS = 20;

export function hasCrawl(folder: string): boolean {
  return existsSync(join(folder, 'CURRENT'));
}

export function noCrawl(folder: string): InputError {
  return new InputError(`There is no crawl in ${folder}: run "qrawl crawl URL" first.`);
}

/** Makes the folder for a crawl. LevelDB deletes files with names like its own, so it gets no folder of the user's. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const stranger = hasCrawl(folder) ? undefined : readdirSync(folder).find((name) => !OWN_FILES.test(name));
  if (stranger)
    throw new InputError(`${folder} holds other files, such as ${stranger}: give the crawl a folder of its own.`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

const inUse = new Set<string>();

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  inUse.delete(folder);
  if (inUse.size === 0) process.off('exit', removeAll);
}

function removeAll(): void {
  for (const folder of inUse) removeFolder(folder);
}

/** A new folder for this process alone. Those that dead processes left in the same place are cleared. */
export function privateFolder(parent = join(tmpdir(), `qrawl-crawls-${process.getuid?.() ?? 0}`)): string {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(parent)) {
    const pid = /^(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) removeFolder(join(parent, name));
  }
  const folder = mkdtempSync(join(parent, `${process.pid}-`));
  if (inUse.add(folder).size === 1) process.on('exit', removeAll);
  return folder;
}

/** The store's files, and a mark that changes whenever LevelDB changes which of them count. */
function survey(folder: string): { files: string[]; mark: string } {
  const files = readdirSync(folder).filter((name) => /\.(ldb|log)$|^MANIFEST-|^CURRENT$/.test(name));
  const marks = files
    .filter((name) => !name.endsWith('.ldb'))
    .map((name) => (name.startsWith('MANIFEST-') ? name + statSync(join(folder, name)).size : name));
  return { files, mark: marks.join() };
}

/** Tables never change once written, so a hard link is as good as a copy. */
function copyStoreFile(from: string, to: string): void {
  try {
    if (from.endsWith('.ldb')) linkSync(from, to);
    else copyFileSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

function newViewFolder(folder: string): string {
  try {
    return privateFolder(join(folder, VIEWS));
  } catch {
    return privateFolder();
  }
}

/**
 * Makes a private copy of a crawl as it is now, since LevelDB admits one process to a folder. A crawl may be writing
 * meanwhile: the copy is then as after a crash, which LevelDB recovers from.
 */
export function createView(folder: string, isRemote = false): string {
  for (let attempt = 0; attempt < VIEW_ATTEMPTS; attempt++) {
    const view = isRemote ? privateFolder() : newViewFolder(folder);
    try {
      const { mark } = survey(folder);
      for (const name of survey(folder).files) copyStoreFile(join(folder, name), join(view, name));
      if (survey(folder).mark === mark) return view;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
        removeFolder(view);
        throw error;
      }
    }
    removeFolder(view);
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
    return await work([...readdirSync(view).map(within(view)), ...listPacks(folder).map(within(folder))]);
  } finally {
    removeFolder(view);
  }
}
