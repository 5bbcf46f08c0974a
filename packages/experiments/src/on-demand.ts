// Every command imports this package, so the experiments themselves load only when they are called.
import type { CompareOptions } from './compare/compare.js';
import type { Comparison } from './compare/comparison.js';
import type { ComparisonFormat } from './compare/formats.js';
import type { SystemInput } from './compare/systems.js';

/** Runs each system, or reads its run, and tests it against the first. */
export async function compare(systems: SystemInput[], options?: CompareOptions): Promise<Comparison> {
  return (await import('./compare/compare.js')).compare(systems, options);
}

/** The comparison's table, as plain text by default. */
export async function formatComparison(comparison: Comparison, format?: ComparisonFormat): Promise<string> {
  return (await import('./compare/formats.js')).formatComparison(comparison, format);
}

/** The functions that draw results as HTML and SVG. Each is pure, and its text is escaped. */
export function loadReport(): Promise<typeof import('./report/index.js')> {
  return import('./report/index.js');
}
