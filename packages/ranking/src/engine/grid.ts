// A floating-point sum depends on its order, which pruning changes. So the engine counts in whole billionths, which
// doubles add exactly up to scores of about two million.

export const UNITS = 1e9;

/** Adding and taking away this number leaves no bits for a fraction. It is several times faster than Math.round. */
const ROUNDER = 2 ** 52 + 2 ** 51;

export function snap(units: number): number {
  return units + ROUNDER - ROUNDER;
}
