// What `npm start` shows: the whole pipeline on the site in test-data/, through the real command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { projectData, QRAWL, serveFolder } from '../packages/testing/src/index.js';

// A new folder each time, so that nothing of the user's is read, changed or removed.
const dir = mkdtempSync(join(tmpdir(), 'qrawl-demo-'));

function typed(args: string[]): string {
  return args.map((arg) => (/^[\w@.,:/\\=-]+$/.test(arg) ? arg : `"${arg}"`)).join(' ');
}

async function step(purpose: string, ...args: string[]): Promise<void> {
  console.log(`\n# ${purpose}\n$ qrawl ${typed(args)}`);
  const child = spawn(process.execPath, [QRAWL, ...args], {
    cwd: dir,
    env: { ...process.env, QRAWL_DIR: '.', no_proxy: '127.0.0.1' },
    stdio: 'inherit',
  });
  const [status] = await once(child, 'close');
  if (status !== 0) process.exit(status ?? 1);
}

for (const file of ['topics.tsv', 'qrels.txt']) copyFileSync(projectData(file), join(dir, file));
const site = await serveFolder(projectData('site'));
console.log(`Serving test-data/site, a small guide to the Solar System, at ${site.origin}/`);
console.log(`The collection goes in ${dir}`);

await step('Crawl the site. It is our own, so it needs no delay.', 'crawl', `${site.origin}/`, '--delay', '0');
await site.close();
await step('Index the pages.', 'index');
await step('Search them.', 'search', 'ocean under the ice', '-k', '3');
await step('Rank the pages for every topic.', 'run', '--relative-ids', '--output', 'bm25.run');
await step(
  'Score that run against the judgments, which are model-labelled.',
  ...['eval', '-m', 'map', '-m', 'recip_rank', '-m', 'P.5', '-m', 'ndcg_cut.10', 'qrels.txt', 'bm25.run'],
);

const NEXT = [
  ['search', 'red planet', '--explain', '--dir', dir],
  ['compare', 'bm25', 'qld', 'bm25 | rm3', '--dir', dir],
  ['crawl', 'https://example.org/', '--max-pages', '50'],
  ['--help'],
];
console.log(['\nTry next:', ...NEXT.map((args) => `  npm start -- ${typed(args)}`)].join('\n'));
