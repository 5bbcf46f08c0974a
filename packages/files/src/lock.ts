// Node has no file locks, so this borrows LevelDB's, which the system takes back from a process that is killed.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskFailure, JobError } from '@qrawl/errors';

export interface Lock {
  close(): Promise<void>;
}

/** Takes the lock that is the folder `place`, or gives undefined if it is held. `task` completes "Cannot ...". */
export async function tryLock(place: string, task: string, mayRenew = true): Promise<Lock | undefined> {
  const { Level } = await import('level');
  mkdirSync(place, { recursive: true });
  // LevelDB would make it writable by this user alone, and a folder may be a group's.
  if (!existsSync(join(place, 'LOCK'))) writeFileSync(join(place, 'LOCK'), '');
  const lock = new Level(place);
  try {
    await lock.open();
    return lock;
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException;
    if (cause.code === 'LEVEL_LOCKED') return undefined;
    const reason = diskFailure(cause);
    if (reason !== undefined || !mayRenew) throw new JobError(`Cannot ${task}: ${reason ?? cause.message}.`, { cause });
    // The lock's own store is damaged. It holds nothing, and LevelDB starts it anew without this file.
    rmSync(join(place, 'CURRENT'), { force: true });
    return tryLock(place, task, false);
  }
}
