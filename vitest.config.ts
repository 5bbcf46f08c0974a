import { pathToFileURL } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
import { dist } from './scripts/bundle.js';

/** Node cannot start a thread from TypeScript, so source under test starts the built workers. */
const builtWorkers: Plugin = {
  name: 'built-workers',
  enforce: 'pre',
  transform: (code) =>
    code.replace(
      /(?<=new URL\('\.\/[\w-]+\.worker\.js', )import\.meta\.url/g,
      JSON.stringify(`${pathToFileURL(dist)}/`),
    ),
};

export default defineConfig({
  plugins: [builtWorkers],
  test: {
    include: ['packages/*/src/**/*.test.ts'],
    globalSetup: 'scripts/test-setup.ts',
    setupFiles: 'packages/testing/src/seed.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
