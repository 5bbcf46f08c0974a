// Installs qrawl outside the checkout in each way that users do, and uses what arrives. It needs git and a registry,
// so CI runs it and `npm test` does not.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { projectData, serveFolder } from '../packages/testing/src/index.js';
import { root } from './bundle.js';

const scratch = mkdtempSync(join(tmpdir(), 'qrawl-install-'));
const site = await serveFolder(projectData('site'));
const seed = `${site.origin}/`;
const env = { ...process.env, QRAWL_DIR: undefined, npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

function newFolder(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  return folder;
}

/** A repository of the working tree as it stands. Packing builds dist/, which must not happen in the checkout. */
async function copyRepository(): Promise<string> {
  const copy = newFolder('repository');
  const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  }
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(
    copy,
    'git',
    '-c',
    'user.name=CI',
    '-c',
    'user.email=ci@localhost',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return copy;
}

async function checkCommand(project: string, qrawl: string): Promise<void> {
  await run(project, qrawl, 'crawl', seed, '--delay', '0');
  await run(project, qrawl, 'index');
  cpSync(join(root, 'packages/bench/programs/own-model.ts'), join(project, 'mine.ts'));
  for (const ranker of ['bm25', './mine.ts']) {
    const { hits } = JSON.parse(await run(project, qrawl, 'search', 'methane rain', '--ranker', ranker, '--json'));
    assert.equal(hits[0].id, `${seed}moons/titan.html`);
  }
}

async function checkLibrary(project: string): Promise<void> {
  const libraries = Object.keys(manifest.exports).filter((path) => !path.endsWith('.json'));
  writeFileSync(
    join(project, 'use.ts'),
    `${libraries.map((path, at) => `export * as library${at} from 'qrawl${path.slice(1)}';`).join('\n')}
    import { crawl } from 'qrawl/crawler';
    for await (const page of crawl({ seeds: ['${seed}'], delay: 0, maxPages: 1 })) {
      // @ts-expect-error: if the types were lost, a title could be taken for a number.
      page.title satisfies number;
      console.log(page.title);
    }`,
  );
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  await run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'use.ts');
  assert.equal(await run(project, process.execPath, 'use.js'), 'A field guide to the Solar System\n');
}

async function checkLocal(name: string, source: string): Promise<void> {
  const project = newFolder(`${name}-local`);
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  await run(project, 'npm', 'install', source);
  await checkCommand(project, join(project, 'node_modules/.bin/qrawl'));
  await checkLibrary(project);
  console.log(`Installed from ${name} into a project: the command, the library and its types work.`);
}

async function checkGlobal(name: string, source: string): Promise<void> {
  const prefix = newFolder(`${name}-prefix`);
  const project = newFolder(`${name}-global`);
  await run(project, 'npm', 'install', '--global', '--prefix', prefix, source);
  await checkCommand(project, join(prefix, 'bin/qrawl'));
  console.log(`Installed from ${name} with -g: the command works.`);
}

try {
  const repository = await copyRepository();
  await run(repository, 'npm', 'pack', '--pack-destination', scratch);
  const sources = {
    tarball: join(scratch, `${manifest.name}-${manifest.version}.tgz`),
    git: `git+${pathToFileURL(repository)}`,
  };
  const checks = Object.entries(sources).flatMap((source) => [checkLocal(...source), checkGlobal(...source)]);
  // All must end before the scratch folder goes.
  await Promise.allSettled(checks);
  await Promise.all(checks);
} finally {
  await site.close();
  rmSync(scratch, { recursive: true, force: true });
}
