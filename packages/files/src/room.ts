import { statfsSync } from 'node:fs';

/** Whether the disk that holds `folder` has this many bytes free. */
export function hasRoom(folder: string, bytes: number): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= bytes;
}
