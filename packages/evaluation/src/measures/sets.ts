// Measures that take all that was retrieved as one set, in no order.
import type { JudgedRanking } from '../judge.js';
import { ratio } from './arithmetic.js';
import { precision, recall, relativePrecision } from './binary.js';

export function setPrecision(ranking: JudgedRanking): number {
  return precision(ranking, ranking.grades.length);
}

export function setRelativePrecision(ranking: JudgedRanking): number {
  return relativePrecision(ranking, ranking.grades.length);
}

/** Precision times recall. */
export function setAveragePrecision({ ranks, grades, relevant }: JudgedRanking): number {
  return ratio(ranks.length ** 2, grades.length * relevant);
}

/** `weight` is how much more recall matters than precision: the β² of the usual Fβ. */
export function setF(ranking: JudgedRanking, weight: number): number {
  const [p, r] = [setPrecision(ranking), recall(ranking)];
  return ratio((weight + 1) * p * r, weight * p + r);
}

/** `worth` prices four kinds of document: relevant and retrieved, other retrieved, relevant missed, and the rest. */
export function utility(
  { ranks, grades, relevant }: JudgedRanking,
  worth: readonly number[],
  documents: number,
): number {
  const found = ranks.length;
  const [noise, missed] = [grades.length - found, relevant - found];
  return worth[0] * found + worth[1] * noise + worth[2] * missed + worth[3] * (documents - found - noise - missed);
}
