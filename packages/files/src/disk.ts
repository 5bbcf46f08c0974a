import { closeSync, fsyncSync, openSync, statfsSync } from 'node:fs';

/** Whether the disk that holds `folder` has this many bytes free. */
export function hasRoom(folder: string, bytes: number): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= bytes;
}

/** Makes the names in a folder, and so a rename, survive a power cut. */
export function syncFolder(folder: string): void {
  // Windows cannot open a folder, and makes renames durable by itself.
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
