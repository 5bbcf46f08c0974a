import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { QRAWL } from './command.js';
import { printed } from './redis.js';

export interface TestWorker {
  child: ChildProcess;
  /** Ends it, by default as a crash would, and gives its exit status. */
  end(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts `qrawl worker`, and waits until it takes jobs. */
export async function startQrawlWorker(
  redis: string,
  flags: string[] = [],
  temporary: string = tmpdir(),
): Promise<TestWorker> {
  const child = spawn(process.execPath, [QRAWL, 'worker', '--redis', redis, ...flags], {
    cwd: temporary,
    env: { ...process.env, TMPDIR: temporary },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const killNow = () => void child.kill('SIGKILL');
  process.once('exit', killNow);
  const closed = once(child, 'close').finally(() => process.off('exit', killNow));
  await printed(child, 'stderr', /Next: /);
  return {
    child,
    async end(signal = 'SIGKILL') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
