// Installs the workspace with pnpm, unless it already matches the lock file. It is plain JavaScript because it runs
// before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const PNPM = 'pnpm@10.34.9';
const root = new URL('..', import.meta.url);
const installedLock = new URL('node_modules/.pnpm/lock.yaml', root);

if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync(new URL('pnpm-lock.yaml', root)))) {
  // During `npm install -g git+...` npm's settings would send this install to the global folder too, and
  // make it fetch the binaries of every platform.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|dry_run|omit|force)$/i.test(name),
    ),
  );
  const flags = '--frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false';
  const { status } = spawnSync(`npx --yes ${PNPM} install ${flags}`, {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
