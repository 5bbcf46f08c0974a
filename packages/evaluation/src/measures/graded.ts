// Measures in which a higher grade is worth more. They take no notice of the relevance level.
import type { JudgedRanking } from '../judge.js';
import { mean, ratio, sum } from './arithmetic.js';

/** What a grade is worth, where that is not the grade itself. */
export type Gains = ReadonlyMap<number, number>;

const PLAIN_GAINS: Gains = new Map();

function gainsOf(grades: readonly number[], gains: Gains): number[] {
  return grades.map((grade) => (grade < 0 ? 0 : (gains.get(grade) ?? grade)));
}

/** The gains of the best possible ranking. */
function idealGains({ judged }: JudgedRanking, gains: Gains): number[] {
  return gainsOf(judged, gains)
    .filter((gain) => gain > 0)
    .sort((a, b) => b - a);
}

/** Gives the discounted cumulative gain at any depth. */
function dcgOf(ranked: readonly number[]): (depth: number) => number {
  let total = 0;
  const totals = ranked.map((gain, position) => {
    if (gain !== 0) total += gain / Math.log2(position + 2);
    return total;
  });
  return (depth) => totals[Math.min(depth, totals.length) - 1] ?? 0;
}

function ndcgOf(found: readonly number[], ideal: readonly number[]): (depth: number) => number {
  const [dcg, idealDcg] = [dcgOf(found), dcgOf(ideal)];
  return (depth) => ratio(dcg(depth), idealDcg(depth));
}

/** Järvelin and Kekäläinen (2002), with the discount log2(rank + 1). */
export function ndcg(ranking: JudgedRanking, depth = Infinity, gains = PLAIN_GAINS): number {
  return ndcgOf(gainsOf(ranking.grades.slice(0, depth), gains), idealGains(ranking, gains))(depth);
}

/** The mean of nDCG at each document with a gain. One that was not retrieved takes the whole ranking's nDCG. */
export function ndcgAtRelevant(ranking: JudgedRanking, gains: Gains): number {
  const [found, ideal] = [gainsOf(ranking.grades, gains), idealGains(ranking, gains)];
  const ndcgAt = ndcgOf(found, ideal);
  const atFound = found.flatMap((gain, position) => (gain > 0 ? [ndcgAt(position + 1)] : []));
  return Math.max(0, ratio(sum(atFound) + (ideal.length - atFound.length) * ndcgAt(Infinity), ideal.length));
}

/** The mean of nDCG at each depth where the ideal ranking's gain drops, and at the end of a longer ranking. */
export function ndcgAtGainLevels(ranking: JudgedRanking, gains: Gains): number {
  if (ranking.relevant === 0) return 0;
  const [found, ideal] = [gainsOf(ranking.grades, gains), idealGains(ranking, gains)];
  const depths = ideal.flatMap((gain, position) => (gain === ideal[position + 1] ? [] : [position + 1]));
  // trec_eval does not count an end that is only one rank past the ideal ranking's.
  if (found.length > ideal.length + 1) depths.push(found.length);
  return mean(depths.map(ndcgOf(found, ideal)));
}

/** Each gain is discounted by how far the ranking has fallen behind the ideal one, where a rank costs at least 1. */
export function normalisedGain(ranking: JudgedRanking, gains: Gains): number {
  const ideal = idealGains(ranking, gains);
  let shortfall = 0;
  let total = 0;
  for (const [position, gain] of gainsOf(ranking.grades, gains).entries()) {
    shortfall += Math.max(ideal[position] ?? 0, 1) - gain;
    if (gain !== 0) total += gain / Math.log2(2 + shortfall);
  }
  return ratio(total, sum(ideal));
}

/** Moffat and Zobel (2008). Gains above 1 are scaled by the topic's highest. */
export function rankBiasedPrecision(ranking: JudgedRanking, persistence: number, gains = PLAIN_GAINS): number {
  const scale = Math.max(1, idealGains(ranking, gains)[0] ?? 0, ...gains.values());
  const seen = gainsOf(ranking.grades, gains).map((gain, position) => gain && (gain / scale) * persistence ** position);
  return (1 - persistence) * sum(seen);
}

/** The top of the scale in the TREC Web track, whose ERR is the one that is usually published. */
const ERR_TOP_GRADE = 4;

/** Chapelle and others (2009): the expected reciprocal of the rank at which a reader is satisfied. */
export function expectedReciprocalRank({ grades, judged }: JudgedRanking, depth = Infinity): number {
  const top = Math.max(ERR_TOP_GRADE, judged[0] ?? 0);
  let stillReading = 1;
  let total = 0;
  for (const [position, grade] of grades.slice(0, depth).entries()) {
    if (grade <= 0) continue;
    const satisfied = 2 ** (grade - top) - 2 ** -top;
    total += (stillReading * satisfied) / (position + 1);
    stillReading *= 1 - satisfied;
  }
  return total;
}
