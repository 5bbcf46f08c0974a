import { InputError, unknownName } from '@qrawl/errors';
import { mean } from '../measures/arithmetic.js';
import { holm } from './holm.js';
import type { Interval } from './student.js';

export interface TestSettings {
  /** Default `t`, the paired t-test. */
  test: 't' | 'randomisation';
  /** The significance level, 0.05 by default. Intervals have a confidence of 1 − alpha. */
  alpha: number;
  /** For the randomisation test: 100,000 and 1 by default. */
  permutations: number;
  seed: number;
}

/** A system against the baseline, on one measure. */
export interface Change {
  difference: number;
  /** Of the difference, not corrected for the number of systems. One topic gives none. */
  interval?: Interval;
  wins: number;
  ties: number;
  losses: number;
  /** Two-sided. */
  p: number;
  /** Holm-corrected over the systems. */
  adjustedP: number;
  significant: boolean;
}

export interface ScoreSummary {
  mean: number;
  interval?: Interval;
  /** The baseline has none. */
  change?: Change;
}

/** Scores closer than this differ only by rounding. */
const TIE = 1e-12;

/** Checks settings, and fills in the defaults. */
export function testSettings(given: Partial<TestSettings> = {}): TestSettings {
  const { alpha = 0.05, permutations = 100_000, seed = 1 } = given;
  const test = (given.test ?? 't').replace('randomization', 'randomisation');
  if (test !== 't' && test !== 'randomisation') throw unknownName('test', test, ['t', 'randomisation']);
  if (!(alpha > 0 && alpha <= 0.5)) throw new InputError(`alpha must be above 0 and at most 0.5, not ${alpha}.`);
  if (!Number.isInteger(permutations) || permutations < 1 || permutations > 1e7)
    throw new InputError(`The permutations must be a whole number from 1 to 10,000,000, not ${permutations}.`);
  if (seed !== seed >>> 0) throw new InputError(`The seed must be a whole number below 2^32, not ${seed}.`);
  return { test, alpha, permutations, seed };
}

/** Each topic's score less the baseline's. */
export function topicDifferences(scores: readonly number[], baseline: readonly number[]): number[] {
  return scores.map((score, topic) => (Math.abs(score - baseline[topic]) < TIE ? 0 : score - baseline[topic]));
}

/** Given each system's scores on the same topics, in the same order, tests each against the first. */
export async function compareScores(
  systems: readonly (readonly number[])[],
  options: Partial<TestSettings> = {},
): Promise<ScoreSummary[]> {
  const { test, alpha, permutations, seed } = testSettings(options);
  const [baseline, ...others] = systems;
  if (!baseline?.length || others.some(({ length }) => length !== baseline.length))
    throw new InputError('A paired test needs a score from every system for each of the same topics.');
  const [{ meanInterval, tTest }, { randomisationTest }] = await Promise.all([
    import('./student.js'),
    import('./randomisation.js'),
  ]);
  const differences = others.map((scores) => topicDifferences(scores, baseline));
  const pValues = differences.map(
    (each) => (test === 't' ? tTest(each) : undefined) ?? randomisationTest(each, permutations, seed),
  );
  const changes = holm(pValues).map(
    (adjustedP, i): Change => ({
      difference: mean(differences[i]),
      interval: meanInterval(differences[i], alpha),
      wins: differences[i].filter((difference) => difference > 0).length,
      ties: differences[i].filter((difference) => difference === 0).length,
      losses: differences[i].filter((difference) => difference < 0).length,
      p: pValues[i],
      adjustedP,
      significant: adjustedP < alpha,
    }),
  );
  return systems.map((scores, i) => ({
    mean: mean(scores),
    interval: meanInterval(scores, alpha),
    change: changes[i - 1],
  }));
}
