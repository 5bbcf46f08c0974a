// MaxScore, a term at a time within each window, taking the most promising windows first. Its bounds are real scores,
// so it is exact for any sum over terms, negative and non-monotone formulas included.
import type { IndexReader } from '@qrawl/indexer';
import type { Hit } from '../define/stage.js';
import { Accumulator } from './accumulator.js';
import { BestHits } from './best-hits.js';
import { snap } from './grid.js';
import type { ScoredList } from './scoring.js';
import { kthLargest, sortBest } from './selection.js';
import { windowBits, windowCount } from './windows.js';

export interface WeightedList {
  scored: ScoredList;
  weight: number;
}

/** A model's last step, in units of the grid. */
export type LastStep = (doc: number, sum: number, matched: number) => number;

/** A lookup costs about as much as reading this many postings. */
const LOOKUP_COST = 12;
/** The share of the threshold that unread lists may make up. More would spare postings, but leave many candidates. */
const SPARED_SHARE = 0.6;

/** The most that a term adds to any document of a window where it has postings. */
function boundOf({ scored, weight }: WeightedList, window: number): number {
  return snap(weight * (weight > 0 ? scored.most[window] : scored.least));
}

function postingsIn({ scored: { starts } }: WeightedList, window: number): number {
  return starts[window + 1] - starts[window];
}

/** The k-th best score of any one term, less what the others can take away, is a sum that k documents reach. */
function firstThreshold(lists: WeightedList[], k: number): number {
  let threshold = -Infinity;
  let loss = 0;
  for (let i = lists.length - 1; i >= 0; i--) {
    const { scored, weight } = lists[i];
    if (weight < 0) return -Infinity;
    loss += snap(weight * scored.least);
    if (scored.scores.length < k || weight * scored.peak <= threshold) continue;
    if (scored.kth.k !== k) scored.kth = { k, score: reachedBy(scored, k) };
    threshold = Math.max(threshold, snap(weight * scored.kth.score));
  }
  return threshold + loss;
}

/** A score that k postings reach. For a small k, the windows' best scores give one without reading the list. */
function reachedBy({ scores, most }: ScoredList, k: number): number {
  const byWindow =
    4 * k <= most.length && scores.length > 8 * most.length ? kthLargest(most.slice(), most.length, k) : 0;
  return byWindow > 0 ? byWindow : kthLargest(scores.slice(), scores.length, k);
}

/** Finds the best documents for weighted terms. Each index has one, whose arrays every query reuses. */
export class MaxScore {
  private readonly accumulator: Accumulator;
  private readonly best: BestHits;
  private readonly bounds: Float64Array;
  private readonly windows: Int32Array;
  /** A window's terms: from the front those that can bring in a document, from the back those that cannot. */
  private readonly plan: WeightedList[] = [];

  constructor(index: IndexReader) {
    this.accumulator = new Accumulator(windowBits(index.documents));
    this.best = new BestHits(index);
    this.bounds = new Float64Array(windowCount(index.documents));
    this.windows = new Int32Array(this.bounds.length);
  }

  /** A last step may turn any sum into the best score, so with one nothing is pruned. */
  search(terms: readonly WeightedList[], k: number, allowed?: Uint8Array, lastStep?: LastStep): Hit[] {
    const { accumulator, best, bounds, windows } = this;
    // The longest lists are the ones worth not reading.
    const lists = terms.toSorted((a, b) => b.scored.scores.length - a.scored.scores.length);
    const count = this.orderWindows(lists);
    best.start(k, allowed || lastStep ? -Infinity : firstThreshold(lists, k), bounds[0]);
    for (let i = 0; i < count; i++) {
      const threshold = lastStep ? -Infinity : best.threshold;
      if (bounds[i] < threshold) break;
      accumulator.start(windows[i]);
      this.scoreWindow(lists, windows[i], threshold);
      if (lastStep) accumulator.countMatches(lists);
      else accumulator.dropBelow(threshold);
      this.collect(allowed, lastStep);
      best.tighten();
    }
    return best.hits();
  }

  /** Lists the windows that have any posting, by their bounds. Returns how many there are. */
  private orderWindows(lists: WeightedList[]): number {
    const { bounds, windows } = this;
    bounds.fill(0);
    windows.fill(0);
    for (const list of lists) {
      for (let window = 0; window < bounds.length; window++) {
        if (postingsIn(list, window) === 0) continue;
        bounds[window] += boundOf(list, window);
        windows[window] = 1;
      }
    }
    let count = 0;
    for (let window = 0; window < bounds.length; window++) {
      if (windows[window] === 0) continue;
      bounds[count] = bounds[window];
      windows[count++] = window;
    }
    sortBest(bounds, windows, 0, count - 1, count);
    return count;
  }

  /** Afterwards, every document of the window that reaches the threshold is a candidate with its full sum. */
  private scoreWindow(lists: WeightedList[], window: number, threshold: number): void {
    const { accumulator, plan } = this;
    while (plan.length < lists.length) plan.push(lists[0]);
    let essential = 0;
    let optional = lists.length;
    // What the lists not yet read can still add.
    let gain = 0;
    for (const list of lists) {
      if (postingsIn(list, window) === 0) continue;
      const bound = boundOf(list, window);
      if (gain + bound < threshold * SPARED_SHARE) {
        gain += bound;
        plan[--optional] = list;
      } else plan[essential++] = list;
    }

    for (let i = 0; i < essential; i++) accumulator.addByScan(plan[i].scored, plan[i].weight, threshold - gain);
    for (let i = optional; i < lists.length && accumulator.count > 0; i++) {
      const list = plan[i];
      const postings = postingsIn(list, window);
      if (postings > accumulator.count) accumulator.dropBelow(threshold - gain);
      if (accumulator.count * LOOKUP_COST < postings) accumulator.addByLookup(list.scored, list.weight);
      else accumulator.addByScan(list.scored, list.weight, Infinity);
      gain -= boundOf(list, window);
    }
  }

  private collect(allowed?: Uint8Array, lastStep?: LastStep): void {
    const { best } = this;
    const { slots, sums, matched, count, firstDoc } = this.accumulator;
    for (let i = 0; i < count; i++) {
      const slot = slots[i];
      const doc = firstDoc + slot;
      if (!allowed || allowed[doc]) best.offer(doc, lastStep ? lastStep(doc, sums[slot], matched[slot]) : sums[slot]);
    }
  }
}
