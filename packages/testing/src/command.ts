import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root, scratchFolder } from './files.js';

/** The built command. */
export const QRAWL: string = join(root, 'dist/qrawl.js');

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface CommandOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

/** Starts the built command, by default in an empty folder. */
export function startQrawl(
  args: string[],
  { cwd = scratchFolder(), env, input }: CommandOptions = {},
): { child: ChildProcess; finished: Promise<Finished> } {
  const child = spawn(process.execPath, [QRAWL, ...args], { cwd, env: { ...process.env, ...env } });
  child.stdin.end(input);
  const finished = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => ({ status, stdout, stderr }),
  );
  return { child, finished };
}

/** Runs the built command to its end. */
export function qrawl(args: string[], options?: CommandOptions): Promise<Finished> {
  return startQrawl(args, options).finished;
}
