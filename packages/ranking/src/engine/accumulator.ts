import { snap } from './grid.js';
import type { ScoredList } from './scoring.js';

/** Clearing a whole window costs about as much as clearing one in this many of its slots singly. */
const SLOTS_PER_CLEARING = 8;

/** The running sums of one window's documents, in units of the grid. A slot is a document's place in the window. */
export class Accumulator {
  /** The first `count` are the slots of the candidates: the documents that may still be among the best. */
  readonly slots: Int32Array;
  count = 0;
  readonly sums: Float64Array;
  /** How many terms each candidate has, after `countMatches`. */
  readonly matched: Int32Array;
  /** For each slot, the last visit in which it became a candidate. */
  private readonly entered: Int32Array;
  private visit = 0;
  /** The lists that were read in this window, and their postings in it. */
  private readonly read: ScoredList[] = [];
  private lists = 0;
  private postings = 0;
  private window = 0;
  private readonly mask: number;

  constructor(private readonly bits: number) {
    this.slots = new Int32Array(1 << bits);
    this.sums = new Float64Array(1 << bits);
    this.matched = new Int32Array(1 << bits);
    this.entered = new Int32Array(1 << bits);
    this.mask = (1 << bits) - 1;
  }

  get firstDoc(): number {
    return this.window << this.bits;
  }

  /** Forgets the sums and the candidates, and moves to a window. */
  start(window: number): void {
    if (this.postings * SLOTS_PER_CLEARING > this.sums.length) this.sums.fill(0);
    else for (let i = 0; i < this.lists; i++) this.clear(this.read[i]);
    this.lists = this.postings = this.count = 0;
    this.window = window;
    if (++this.visit < 2 ** 30) return;
    this.entered.fill(0);
    this.visit = 1;
  }

  private clear({ list: { docs }, starts }: ScoredList): void {
    const { sums, mask, window } = this;
    for (let i = starts[window] | 0, end = starts[window + 1] | 0; i < end; i++) sums[docs[i] & mask] = 0;
  }

  /** Adds a term to its documents. Each whose sum is then `entry` or more is a candidate. */
  addByScan(scored: ScoredList, weight: number, entry: number): void {
    const { sums, mask, window } = this;
    const { scores, starts } = scored;
    const { docs } = scored.list;
    const end = starts[window + 1] | 0;
    let i = starts[window] | 0;
    this.read[this.lists++] = scored;
    this.postings += end - i;
    // Four at a time, since the checks that V8 makes on each turn of a loop cost as much as the work.
    for (; i + 3 < end; i += 4) {
      const a = docs[i] & mask;
      const b = docs[i + 1] & mask;
      const c = docs[i + 2] & mask;
      const d = docs[i + 3] & mask;
      sums[a] += snap(scores[i] * weight);
      sums[b] += snap(scores[i + 1] * weight);
      sums[c] += snap(scores[i + 2] * weight);
      sums[d] += snap(scores[i + 3] * weight);
      if (sums[a] >= entry) this.enter(a);
      if (sums[b] >= entry) this.enter(b);
      if (sums[c] >= entry) this.enter(c);
      if (sums[d] >= entry) this.enter(d);
    }
    for (; i < end; i++) {
      const slot = docs[i] & mask;
      sums[slot] += snap(scores[i] * weight);
      if (sums[slot] >= entry) this.enter(slot);
    }
  }

  private enter(slot: number): void {
    if (this.entered[slot] === this.visit) return;
    this.entered[slot] = this.visit;
    this.slots[this.count++] = slot;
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
      slots[kept] = slot;
      kept += Number(sums[slot] >= least);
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
