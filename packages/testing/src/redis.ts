import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { scratchFolder } from './files.js';

export interface TestRedis {
  url: string;
  /** Kills the server, as a crash would. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and files. */
  start(): Promise<void>;
}

/** For `describe.skipIf(!hasRedis())`. */
export function hasRedis(): boolean {
  return spawnSync('redis-server', ['--version']).status === 0;
}

/** A loopback port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Resolves once a process has printed this on the stream, and fails if it ends first. */
export function printed(child: ChildProcess, stream: 'stdout' | 'stderr', wanted: RegExp): Promise<void> {
  let output = '';
  return new Promise((resolve, reject) => {
    child[stream]!.on('data', (chunk) => {
      output += chunk;
      if (wanted.test(output)) resolve();
    });
    child
      .once('error', reject)
      .once('close', () => reject(new Error(`It ended without printing ${wanted}:\n${output}`)));
  });
}

/** Starts a Redis with an append-only file, on a free loopback port. */
export async function startRedis(flags: string[] = [], folder: string = scratchFolder()): Promise<TestRedis> {
  const port = await freePort();
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder, '--appendonly', 'yes', '--save', ''];
  let server: ChildProcess;
  const killNow = () => void server.kill('SIGKILL');

  function start(): Promise<void> {
    server = spawn('redis-server', [...args, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
    process.once('exit', killNow);
    return printed(server, 'stdout', /Ready to accept connections/);
  }

  async function kill(): Promise<void> {
    process.off('exit', killNow);
    if (server.kill('SIGKILL')) await once(server, 'close');
  }

  await start();
  return { url: `redis://127.0.0.1:${port}`, kill, start };
}
