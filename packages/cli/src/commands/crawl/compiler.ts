import { setFlagsFromString } from 'node:v8';

/**
 * In a crawl of a thousand pages, a third of the CPU time goes to optimising code that is merely warm, and undici's
 * WebAssembly. This makes Node 20's compiler wait for hot code. Flags hold for the whole process, so the library sets none.
 */
export function optimizeOnlyHotCode(): void {
  // Other versions of V8 name these flags differently.
  if (!process.versions.v8.startsWith('11.')) return;
  for (const flag of ['--interrupt-budget=500000', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'])
    setFlagsFromString(flag);
}
