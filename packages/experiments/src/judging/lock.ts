// Node has no file locks, so this borrows LevelDB's, which the system takes back from a process that is killed.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diskFailure, JobError } from '@qrawl/errors';
import { Level } from 'level';

const TRY_EVERY_MS = 10;
const LONGEST_WAIT_MS = 30_000;

async function takeLock(folder: string): Promise<Level> {
  const place = join(folder, '.judging-lock');
  mkdirSync(place, { recursive: true });
  // LevelDB would make it writable by this user alone, and a folder may be a group's.
  if (!existsSync(join(place, 'LOCK'))) writeFileSync(join(place, 'LOCK'), '');
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    const lock = new Level(place);
    try {
      await lock.open();
      return lock;
    } catch (error) {
      const cause = (error as Error).cause as NodeJS.ErrnoException;
      const isHeld = cause.code === 'LEVEL_LOCKED';
      const reason = isHeld ? 'another process is changing them' : diskFailure(cause);
      if (performance.now() > deadline || (!isHeld && reason !== undefined))
        throw new JobError(`Cannot change the topics or grades in ${folder}: ${reason ?? cause.message}.`, { cause });
      // The store is damaged. It holds nothing, and LevelDB starts it anew without this file.
      if (!isHeld) rmSync(join(place, 'CURRENT'), { force: true });
      await sleep(TRY_EVERY_MS);
    }
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs `work` after what this process asked for earlier, while no other changes the folder's topics or grades. */
export function inTurn(folder: string, work: () => Promise<void>): Promise<void> {
  const turn = lastTurn.then(async () => {
    const lock = await takeLock(folder);
    await work().finally(() => lock.close());
  });
  lastTurn = turn.catch(() => {});
  return turn;
}
