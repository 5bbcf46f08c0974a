// A floating-point sum depends on its order, which pruning changes. So the engine counts in whole billionths, which
// doubles add exactly up to scores of about two million.

export const UNITS = 1e9;

/** Rounds to a whole number, several times faster than Math.round. */
export function snap(units: number): number {
  // Adding this leaves no bits for a fraction. It is local because the bundler makes a module's constants variables.
  const rounder = 2 ** 52 + 2 ** 51;
  return units + rounder - rounder;
}
