import { setFlagsFromString } from 'node:v8';

/** Every Node 20 has this V8. Later ones tier up differently, and the flags have not been measured on them. */
export const TUNED_V8 = '11.3.';

const FLAGS = ['--interrupt-budget=500000', '--max-inlined-bytecode-size-cumulative=200', '--always-sparkplug'];

/**
 * Makes V8 optimise later and less, and leave its interpreter at once, since a short crawl is over before more would pay.
 * That saves 16% of the CPU time on the PostgreSQL manual's 1,170 pages (means of six runs side by side, 4.08 s and 3.41 s).
 * A flag holds for the whole process, so only the command sets it, and never the library. Call it once the
 * threads have loaded their modules: a changed flag makes Node compile its own modules afresh.
 */
export function optimizeOnlyHotCode(): void {
  if (process.versions.v8.startsWith(TUNED_V8)) for (const flag of FLAGS) setFlagsFromString(flag);
}
