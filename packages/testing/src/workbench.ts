import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { QRAWL } from './command.js';

export interface RunningWorkbench {
  /** With its last slash. */
  url: string;
  /** Gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts `qrawl serve` on a free loopback port, and waits until it listens. */
export async function serveWorkbench(cwd: string, ...args: string[]): Promise<RunningWorkbench> {
  const child = spawn(process.execPath, [QRAWL, 'serve', '--port', '0', ...args], { cwd });
  const stderr = text(child.stderr);
  const exited = once(child, 'exit');
  for await (const url of createInterface(child.stdout)) {
    return {
      url,
      async stop(signal) {
        child.kill(signal);
        return (await exited)[0];
      },
    };
  }
  throw new Error(await stderr);
}
