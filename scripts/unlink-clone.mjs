// Makes `npm install -g git+...` work. To build a git dependency, npm runs `npm install` in a temporary clone. That
// install inherits -g, so it replaces the package's global folder with a link to the clone, which npm then deletes
// (https://github.com/npm/cli/issues/3910). This puts a real folder back before the package is unpacked into it.
//
// The other half is `bundleDependencies` in package.json. npm unpacks a package that has any before its dependencies,
// and not at the same time, so they are not written into the folder while it is being replaced.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';

const { npm_config_global_prefix: prefix, npm_config_cache: cache, npm_package_name: name } = process.env;
const clone = realpathSync('.');

if (prefix && cache && existsSync(cache) && clone.startsWith(realpathSync(cache) + sep)) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
