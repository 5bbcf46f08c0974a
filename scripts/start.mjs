// `npm start`: installs and builds what is missing, then runs the demonstration, or the CLI if given arguments.
import './install.mjs';

const { createJiti } = await import('jiti');
const jiti = createJiti(import.meta.url);
const { bundle, isStale } = await jiti.import('./bundle.ts');
if (isStale()) await bundle();

// npm runs scripts in the package's folder, but paths on the command line mean the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length > 2) await import('../dist/qrawl.js');
else await jiti.import('./demo.ts');
