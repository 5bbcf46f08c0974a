import type { IndexReader } from '@qrawl/indexer';
import type { Hit } from '../define/stage.js';
import { snap, UNITS } from './grid.js';
import type { ScoredList } from './scoring.js';
import { kthLargest, sortBest } from './selection.js';

/** The sum of a document that is no candidate. */
const ABSENT = -Infinity;

/** The running sums of one query's candidates, in units of the grid. Each index has one, reused by every query. */
export class Accumulator {
  /** The first `count` are the candidates. */
  readonly candidates: Uint32Array;
  count = 0;
  readonly sums: Float64Array;
  private readonly values: Float64Array;
  private readonly ranks: Int32Array;

  private constructor(private readonly index: IndexReader) {
    this.candidates = new Uint32Array(index.documents);
    this.sums = new Float64Array(index.documents).fill(ABSENT);
    this.values = new Float64Array(index.documents);
    this.ranks = new Int32Array(index.documents);
  }

  /** The index's accumulator, empty. */
  static of(index: IndexReader): Accumulator {
    const accumulator = index.once(Accumulator, () => new Accumulator(index));
    accumulator.dropBelow(Infinity);
    return accumulator;
  }

  /** Adds a term to the candidates. Other documents become candidates if the term gives them `entry` or more. */
  add({ list: { docs }, scores }: ScoredList, weight: number, entry: number): void {
    const { sums, candidates } = this;
    let { count } = this;
    for (let i = 0; i < docs.length; i++) {
      const doc = docs[i];
      const score = snap(scores[i] * weight);
      const sum = sums[doc];
      if (sum !== ABSENT) sums[doc] = sum + score;
      else if (score >= entry) {
        sums[doc] = score;
        candidates[count++] = doc;
      }
    }
    this.count = count;
  }

  /** Adds a term to the candidates by looking each one up, which beats reading a list much longer than they are. */
  addByLookup({ list, scores }: ScoredList, weight: number): void {
    const { sums, candidates, count } = this;
    for (let i = 0; i < count; i++) {
      const place = list.find(candidates[i]);
      if (place >= 0) sums[candidates[i]] += snap(scores[place] * weight);
    }
  }

  dropBelow(least: number): void {
    const { sums, candidates, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const doc = candidates[i];
      if (sums[doc] >= least) candidates[kept++] = doc;
      else sums[doc] = ABSENT;
    }
    this.count = kept;
  }

  keepAllowed(allowed: Uint8Array): void {
    for (let i = 0; i < this.count; i++) if (!allowed[this.candidates[i]]) this.sums[this.candidates[i]] = ABSENT;
    this.dropBelow(-Number.MAX_VALUE);
  }

  /** The k-th largest sum if it is above `floor`, and otherwise `floor`. */
  kthSum(k: number, floor: number): number {
    const { sums, candidates, count, values } = this;
    let least = floor;
    let length = 0;
    for (let i = 0; i < count; i++) {
      const sum = sums[candidates[i]];
      if (sum <= least) continue;
      values[length++] = sum;
      // Selecting as the values come raises the bar, so that most are never copied.
      if (length === 2 * k + 32) {
        least = kthLargest(values, length, k);
        length = k;
      }
    }
    return length >= k ? kthLargest(values, length, k) : least;
  }

  /** The k-th largest score of a list that has at least k. */
  kthScore(scored: ScoredList, k: number): number {
    if (scored.kth.k !== k) {
      this.values.set(scored.scores);
      scored.kth = { k, score: kthLargest(this.values, scored.scores.length, k) };
    }
    return scored.kth.score;
  }

  /** The best k candidates. None below `floor` is among them. */
  best(k: number, floor: number): Hit[] {
    const { index, sums, candidates, values, ranks } = this;
    const least = this.count > k ? this.kthSum(k, floor) : floor;
    let length = 0;
    for (let i = 0; i < this.count; i++) {
      const doc = candidates[i];
      if (sums[doc] < least) continue;
      values[length] = sums[doc];
      ranks[length++] = index.idRanks[doc];
    }
    sortBest(values, ranks, 0, length - 1, k);
    const order = index.idOrder();
    const hits = new Array<Hit>(Math.min(k, length));
    for (let i = 0; i < hits.length; i++) {
      const doc = order[ranks[i]];
      hits[i] = { id: index.id(doc), doc, score: values[i] / UNITS };
    }
    return hits;
  }
}
