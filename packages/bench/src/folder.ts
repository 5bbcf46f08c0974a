import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

/** A path in the folder that keeps workloads, peers and results between runs. */
export function benchPath(...path: string[]): string {
  return resolve(process.env.QRAWL_BENCH_DIR ?? join(tmpdir(), 'qrawl-bench'), ...path);
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

/** The file or folder `name`, made on first use. It gets its name last, so an interrupted one is never used. */
export async function cached(name: string, make: (path: string) => unknown): Promise<string> {
  const path = benchPath(name);
  if (existsSync(path)) return path;
  console.error(`Preparing ${path}`);
  const partial = join(dirname(path), `partial-${basename(path)}`);
  mkdirSync(dirname(path), { recursive: true });
  remove(partial);
  await make(partial);
  renameSync(partial, path);
  return path;
}
