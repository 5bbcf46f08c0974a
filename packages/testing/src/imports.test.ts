// Holds the shape that docs/architecture.md describes. Type-only and dynamic imports count as any other.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const PACKAGES = fileURLToPath(new URL('../..', import.meta.url));

/** Any package may import these. */
const BASE = ['errors', 'files', 'threads', 'network'];
const BELOW_WORKSPACE = ['extract', 'crawler', 'indexer', 'evaluation', 'models', 'ranking', 'collections'];

/** What else each package may import. */
const MAY_IMPORT: Record<string, string[] | 'any'> = {
  errors: [],
  files: [],
  threads: [],
  network: [],
  extract: [],
  crawler: ['extract'],
  indexer: [],
  evaluation: [],
  models: [],
  ranking: ['indexer', 'models'],
  collections: ['extract', 'crawler', 'indexer', 'evaluation'],
  workspace: BELOW_WORKSPACE,
  judging: [...BELOW_WORKSPACE, 'workspace'],
  experiments: [...BELOW_WORKSPACE, 'workspace'],
  cluster: [...BELOW_WORKSPACE, 'workspace'],
  workbench: [...BELOW_WORKSPACE, 'workspace', 'judging', 'experiments'],
  api: 'any',
  cli: 'any',
  bench: 'any',
  testing: 'any',
};

/** Both are paths within `packages/`, without an extension. */
type Import = [from: string, to: string];

function sourceFiles(name: string): string[] {
  return readdirSync(`${PACKAGES}/${name}/src`, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => `${name}/src/${file.replaceAll(sep, '/')}`);
}

function importsOf(file: string): Import[] {
  const source = readFileSync(`${PACKAGES}/${file}`, 'utf8');
  return [...source.matchAll(/(?:from |import ?\(?\s*)'(?:@qrawl\/([\w-]+)[^']*|(\.[^']*)\.js)'/g)].map(
    ([, otherPackage, path]) => [
      file.replace(/\.tsx?$/, ''),
      otherPackage ? `${otherPackage}/src/index` : posix.join(posix.dirname(file), path),
    ],
  );
}

/**
 * The two entries of one folder that an import joins: `a/b/x` importing `a/c/y` joins `a/b/` to `a/c/`. Any cycle among
 * files, folders or packages is then a cycle among the entries of some folder.
 */
function siblingsOf([from, to]: Import): Import {
  const source = from.split(/(?<=\/)/);
  const target = to.split(/(?<=\/)/);
  const depth = source.findIndex((part, i) => part !== target[i]) + 1;
  return [source.slice(0, depth).join(''), target.slice(0, depth).join('')];
}

/** The imports that lie on a cycle. */
function cyclicImports(imports: Import[]): Import[] {
  const targets = new Map<string, string[]>();
  for (const [from, to] of imports.map(siblingsOf)) targets.set(from, [...(targets.get(from) ?? []), to]);
  return imports.filter((each) => {
    const [from, to] = siblingsOf(each);
    const reached = new Set([to]);
    for (const entry of reached) for (const next of targets.get(entry) ?? []) reached.add(next);
    return reached.has(from);
  });
}

const packageOf = (path: string): string => path.split('/')[0];
const described = (found: Import[]): string[] => found.map((each) => each.join(' imports '));

const names = readdirSync(PACKAGES).filter((name) => !name.startsWith('.'));
// Fixtures that tests share may use `testing`, which is no part of the product.
const imports = names
  .flatMap(sourceFiles)
  .flatMap(importsOf)
  .filter(([, to]) => packageOf(to) !== 'testing');

test('a cycle between folders is found, though no file is in one', () => {
  const cycle: Import[] = [
    ['p/a/one', 'p/b/one'],
    ['p/b/two', 'p/a/two'],
  ];
  expect(cyclicImports([...cycle, ['p/a/one', 'p/c']])).toEqual(cycle);
});

test('no files, folders or packages import each other in a cycle', () => {
  expect(imports).toContainEqual(['cli/src/qrawl', 'cli/src/program']);
  expect(described(cyclicImports(imports))).toEqual([]);
});

test('each package imports only those below it', () => {
  expect(Object.keys(MAY_IMPORT)).toEqual(expect.arrayContaining(names));
  const forbidden = imports.filter(([from, to]) => {
    const allowed = MAY_IMPORT[packageOf(from)];
    return allowed !== 'any' && ![packageOf(from), ...BASE, ...allowed].includes(packageOf(to));
  });
  expect(described(forbidden)).toEqual([]);
});
