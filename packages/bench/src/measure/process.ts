import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { scratchPath } from '../folder.js';
import { MissingError } from '../missing.js';

const LONGEST_MINUTES = 20;

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakBytes: number;
}

const running = new Set<ChildProcess>();

function stop(child: ChildProcess): void {
  process.kill(-child.pid!, 'SIGKILL');
}

process.on('exit', () => running.forEach(stop));

/** Starts a process that ends, with its children, when this one does. */
export function start([program, ...args]: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { ...options, detached: true });
  return child.once('spawn', () => running.add(child)).once('exit', () => running.delete(child));
}

/** The file that holds what the last process printed. A pipe would make this process compete for the cores. */
export function stdoutFile(): string {
  return scratchPath('stdout');
}

export function printedJson<Printed = Record<string, number>>(): Printed {
  return JSON.parse(readFileSync(stdoutFile(), 'utf8'));
}

/** Runs a command to its end under GNU time, and throws if it ends with a status that is not in `statuses`. */
export async function timeProcess(command: string[], statuses = [0]): Promise<Usage> {
  const usageFile = scratchPath('usage');
  const stdout = openSync(stdoutFile(), 'w');
  const begin = performance.now();
  const child = start(['time', '--quiet', '--format=%U %S %M', `--output=${usageFile}`, ...command], {
    cwd: scratchPath(),
    env: { ...process.env, no_proxy: '*', NO_PROXY: '*' },
    stdio: ['ignore', stdout, 'pipe'],
  });
  closeSync(stdout);
  await once(child, 'spawn').catch(() => {
    throw new MissingError('GNU time is missing: apt-get install time');
  });
  const timer = setTimeout(() => stop(child), LONGEST_MINUTES * 60_000);
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr!)]);
  const seconds = (performance.now() - begin) / 1000;
  clearTimeout(timer);
  if (status === null) throw new Error(`stopped after ${Math.round(seconds)} s`);
  if (!statuses.includes(status)) {
    throw new Error(stderr.match(/^(qrawl:|\w*Error\b|FATAL|Exception).*/m)?.[0] ?? `exit status ${status}`);
  }
  const [user, system, kibibytes] = readFileSync(usageFile, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, peakBytes: kibibytes * 1024 };
}
