import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { projectData, QRAWL, scratchFolder, serveFolder } from '@qrawl/testing';
import { expect, test } from 'vitest';
import { createProgram } from './program.js';

const root = projectData('..');
const run = promisify(execFile);
const read = (page) => readFileSync(join(root, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

test("the tutorial's commands run as written", async () => {
  const cwd = scratchFolder();
  for (const name of ['topics.tsv', 'qrels.txt']) cpSync(projectData(name), join(cwd, 'test-data', name));
  const site = await serveFolder(projectData('site'));
  const commands = blocks('docs/tutorial.md', 'sh').join('').replaceAll('http://127.0.0.1:8000', site.origin);
  const script = `qrawl() { "${process.execPath}" "${QRAWL}" "$@"; }\n${commands}`;
  const { stdout } = await run('sh', ['-ec', script], { cwd }).finally(() => site.close());
  expect(stdout).toMatch(/30 +kept/);
  expect(stdout).toMatch(/ndcg_cut_10\s+all\s+0\.7/);
  expect(existsSync(join(cwd, 'qrawl-data/report.html'))).toBe(true);
});

test("the library page's example prints what it says", async () => {
  const cwd = scratchFolder({ 'example.mjs': blocks('docs/library.md', 'js')[0] });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/qrawl'));
  expect((await run(process.execPath, ['example.mjs'], { cwd })).stdout).toBe('jupiter 1\n');
});

test('every command has help with an example', () => {
  const leaves = (command) => (command.commands.length > 0 ? command.commands.flatMap(leaves) : [command]);
  for (const command of leaves(createProgram())) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help, command.name()).toMatch(new RegExp(`Examples?:\n.*qrawl .*${command.name()}`, 's'));
  }
});

test('links between the pages lead somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ];
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(root, target)) && (!anchor || anchors(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
