import { existsSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The HTML folder of a Debian package of documentation, such as `postgresql-doc-15`, or undefined if it is missing.
 * QRAWL_TEST_MANUALS names an unpacked `usr/share/doc` to look in before the system's.
 */
export function manualFolder(name: string): string | undefined {
  return [process.env.QRAWL_TEST_MANUALS ?? [], '/usr/share/doc']
    .flat()
    .map((docs) => join(docs, name, 'html'))
    .find((folder) => existsSync(join(folder, 'index.html')));
}
