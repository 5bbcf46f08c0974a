import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { benchPath, cached } from '../folder.js';
import { setUp } from '../missing.js';

/** A path inside a Debian package, which is downloaded and unpacked but not installed. */
export async function debianPath(name: string, path: string): Promise<string> {
  const root = await cached(`debian/${name}`, (folder) => {
    const remedy = `run apt-get update, or unpack Debian's package ${name} into ${benchPath('debian', name)}`;
    mkdirSync(folder);
    setUp(['apt-get', 'download', name], remedy, folder);
    const [archive] = readdirSync(folder);
    setUp(['dpkg', '-x', archive, '.'], remedy, folder);
    rmSync(join(folder, archive));
  });
  return join(root, path);
}

const MANUALS = {
  postgresql: ['postgresql-doc-15', 'postgresql-doc-15/html'],
  python: ['python3.11-doc', 'python3.11/html'],
  jdk: ['openjdk-17-doc', 'openjdk-17-jre-headless/api'],
  linux: ['linux-doc-6.1', 'linux-doc-6.1/html'],
  scipy: ['python-scipy-doc', 'python-scipy-doc/html'],
  rust: ['rust-doc', 'rust-doc/html'],
  handbook: ['debian-handbook', 'debian-handbook/html'],
} as const;

export type Manual = keyof typeof MANUALS;

/** The folder that holds a manual's pages. The handbook has one folder inside it for each edition, such as `de-DE`. */
export function manualFolder(manual: Manual, edition = ''): Promise<string> {
  const [name, folder] = MANUALS[manual];
  return debianPath(name, join('usr/share/doc', folder, edition));
}
