// MaxScore, a term at a time. Its bounds are the real extremes of each list, so it is exact for any sum over terms,
// negative and non-monotone formulas included.
import type { Accumulator } from './accumulator.js';
import { snap } from './grid.js';
import type { ScoredList } from './scoring.js';

export interface WeightedList {
  scored: ScoredList;
  weight: number;
}

/** A lookup costs about as much as reading this many postings. */
const LOOKUP_COST = 4;

/** One term's contribution to a document, or undefined if the document lacks it. */
export function contribution({ scored, weight }: WeightedList, doc: number): number | undefined {
  const place = scored.list.find(doc);
  return place < 0 ? undefined : snap(scored.scores[place] * weight);
}

function mostOf({ scored, weight }: WeightedList): number {
  return snap(weight * (weight > 0 ? scored.most : scored.least));
}

function leastOf({ scored, weight }: WeightedList): number {
  return snap(weight * (weight > 0 ? scored.least : scored.most));
}

/**
 * Leaves the best k documents, and perhaps others, in the accumulator. Returns a sum that the k-th reaches: every
 * candidate at or above it has its full sum.
 */
export function accumulateBest(accumulator: Accumulator, terms: WeightedList[], k: number): number {
  const lists = terms.toSorted((a, b) => mostOf(b) - mostOf(a));
  // What the lists from the i-th on can still add to a document, at most and at least.
  const gain = new Array<number>(lists.length + 1).fill(0);
  const loss = new Array<number>(lists.length + 1).fill(0);
  for (let i = lists.length - 1; i >= 0; i--) {
    gain[i] = gain[i + 1] + mostOf(lists[i]);
    loss[i] = loss[i + 1] + leastOf(lists[i]);
  }

  let threshold = -Infinity;
  for (let i = 0; i < lists.length; i++) {
    const { scored, weight } = lists[i];
    const length = scored.scores.length;
    if (accumulator.count >= k && length * 2 > accumulator.count) {
      const leader = accumulator.kthSum(k, -Infinity);
      const isWorthLookups = gain[i] >= threshold && length > k * (lists.length - i) * LOOKUP_COST;
      const reached = isWorthLookups ? leastFullSum(accumulator, leader, lists.slice(i), k) : leader + loss[i];
      threshold = Math.max(threshold, reached);
    }
    if (gain[i] >= threshold && length >= k && weight > 0) {
      threshold = Math.max(threshold, snap(accumulator.kthScore(scored, k) * weight) + loss[0]);
    }

    if (gain[i] >= threshold) {
      // A document turned away here may enter at a later list, with a partial sum that stays under the threshold.
      const entry = threshold - gain[i + 1];
      accumulator.add(scored, weight, entry > 0 ? entry : -Infinity);
      continue;
    }
    if (length * 2 > accumulator.count) accumulator.dropBelow(threshold - gain[i]);
    if (accumulator.count * LOOKUP_COST < length) accumulator.addByLookup(scored, weight);
    else accumulator.add(scored, weight, Infinity);
  }
  return threshold;
}

/** Completes the sums of k leading candidates. The least of them is usually close to the final threshold. */
function leastFullSum(
  { candidates, count, sums }: Accumulator,
  leader: number,
  rest: WeightedList[],
  k: number,
): number {
  let least = Infinity;
  for (let i = 0, found = 0; i < count && found < k; i++) {
    const doc = candidates[i];
    let sum = sums[doc];
    if (sum < leader) continue;
    found++;
    for (const list of rest) sum += contribution(list, doc) ?? 0;
    if (sum < least) least = sum;
  }
  return least;
}
