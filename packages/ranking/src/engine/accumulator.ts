import { snap } from './grid.js';
import type { ScoredList } from './scoring.js';

/** The sum of a document that is no candidate. Adding to it changes nothing, which spares the hot loop a branch. */
const ABSENT = -Infinity;

/** The running sums of one window's candidates, in units of the grid. A slot is a document's place in the window. */
export class Accumulator {
  /** The first `count` are the candidates' slots. */
  readonly slots: Int32Array;
  count = 0;
  readonly sums: Float64Array;
  /** How many terms each candidate has, after `countMatches`. */
  readonly matched: Int32Array;
  private window = 0;
  private readonly mask: number;

  constructor(private readonly bits: number) {
    this.slots = new Int32Array((1 << bits) + 1);
    this.sums = new Float64Array(1 << bits).fill(ABSENT);
    this.matched = new Int32Array(1 << bits);
    this.mask = (1 << bits) - 1;
  }

  get firstDoc(): number {
    return this.window << this.bits;
  }

  /** Forgets the candidates and moves to a window. */
  start(window: number): void {
    const { sums, slots, count } = this;
    for (let i = 0; i < count; i++) sums[slots[i]] = ABSENT;
    this.count = 0;
    this.window = window;
  }

  /** Adds a term to the candidates. Other documents become candidates if the term gives them `entry` or more. */
  admit({ list: { docs }, scores, starts }: ScoredList, weight: number, entry: number): void {
    const { sums, slots, mask, window } = this;
    let { count } = this;
    for (let i = starts[window] | 0, end = starts[window + 1] | 0; i < end; i++) {
      const slot = docs[i] & mask;
      const score = snap(scores[i] * weight);
      const sum = sums[slot];
      if (sum !== ABSENT) sums[slot] = sum + score;
      else if (score >= entry) {
        sums[slot] = score;
        slots[count++] = slot;
      }
    }
    this.count = count;
  }

  /** Adds a term to the candidates by reading its postings. */
  addByScan({ list: { docs }, scores, starts }: ScoredList, weight: number): void {
    const { sums, mask, window } = this;
    const end = starts[window + 1] | 0;
    let i = starts[window] | 0;
    // Four at a time, since the checks that V8 makes on each turn of a loop cost as much as the work.
    for (; i + 3 < end; i += 4) {
      sums[docs[i] & mask] += snap(scores[i] * weight);
      sums[docs[i + 1] & mask] += snap(scores[i + 1] * weight);
      sums[docs[i + 2] & mask] += snap(scores[i + 2] * weight);
      sums[docs[i + 3] & mask] += snap(scores[i + 3] * weight);
    }
    for (; i < end; i++) sums[docs[i] & mask] += snap(scores[i] * weight);
  }

  /** Adds a term to the candidates by looking each one up, which is faster where they are few. */
  addByLookup({ list, scores }: ScoredList, weight: number): void {
    const { sums, slots, count, firstDoc } = this;
    for (let i = 0; i < count; i++) {
      const place = list.find(firstDoc + slots[i]);
      if (place >= 0) sums[slots[i]] += snap(scores[place] * weight);
    }
  }

  dropBelow(least: number): void {
    const { sums, slots, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const slot = slots[i];
      if (sums[slot] >= least) slots[kept++] = slot;
      else sums[slot] = ABSENT;
    }
    this.count = kept;
  }

  countMatches(lists: readonly { scored: ScoredList }[]): void {
    const { matched, slots, count, mask, window } = this;
    for (let i = 0; i < count; i++) matched[slots[i]] = 0;
    for (const { scored } of lists) {
      const { docs } = scored.list;
      for (let i = scored.starts[window] | 0, end = scored.starts[window + 1] | 0; i < end; i++)
        matched[docs[i] & mask]++;
    }
  }
}
