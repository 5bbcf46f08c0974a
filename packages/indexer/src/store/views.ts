// LevelDB admits one process, so each reader opens a private view of each segment: links to its tables, which never
// change, and copies of its few small files. Hard links in the index folder keep the tables alive by themselves.
// Where those cannot be made, the view is symbolic links in the temporary folder, and writers leave its segment alone.
import { chmodSync, copyFileSync, linkSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';

/** A process id means nothing on another machine that shares the folder. */
const MACHINE = crc32(hostname()).toString(16);
const VIEW = /^(?:qrawl-)?view-([0-9a-f]+)-(\d+)-(segment-[0-9a-f]+)-/;

const openViews = new Set<string>();

function removeAllViews(): void {
  for (const view of openViews) removeView(view);
}

export function removeView(view: string): void {
  rmSync(view, { recursive: true, force: true });
  openViews.delete(view);
  if (openViews.size === 0) process.off('exit', removeAllViews);
}

function makeView(prefix: string, segment: string, link: (from: string, to: string) => void): string {
  const view = mkdtempSync(prefix);
  if (openViews.size === 0) process.on('exit', removeAllViews);
  openViews.add(view);
  try {
    for (const name of readdirSync(segment)) {
      if (name.endsWith('.ldb')) link(join(segment, name), join(view, name));
      else if (name === 'CURRENT' || name.startsWith('MANIFEST-')) {
        copyFileSync(join(segment, name), join(view, name));
        chmodSync(join(view, name), 0o600);
      }
    }
    return view;
  } catch (error) {
    removeView(view);
    throw error;
  }
}

export function createView(folder: string, segment: string): string {
  const name = `view-${MACHINE}-${process.pid}-${segment}-`;
  const source = resolve(folder, segment);
  try {
    return makeView(resolve(folder, name), source, linkSync);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw error;
    sweepViews(tmpdir());
    return makeView(join(tmpdir(), `qrawl-${name}`), source, symlinkSync);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the views that killed processes left in a folder. Returns the segments that live views there show. */
export function sweepViews(folder: string): Set<string> {
  const inUse = new Set<string>();
  for (const name of readdirSync(folder)) {
    const [, machine, pid, segment] = VIEW.exec(name) ?? [];
    if (machine !== MACHINE) continue;
    if (isRunning(Number(pid))) inUse.add(segment);
    else {
      try {
        rmSync(join(folder, name), { recursive: true, force: true });
      } catch {
        // Another user's view is theirs to clear.
      }
    }
  }
  return inUse;
}
