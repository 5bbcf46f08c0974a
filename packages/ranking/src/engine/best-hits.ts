import type { IndexReader } from '@qrawl/indexer';
import type { Hit } from '../define/stage.js';
import { UNITS } from './grid.js';
import { kthLargest, sortBest } from './selection.js';

const BUCKETS = 1024;

/** Collects documents that may be among the best k. A histogram of their sums gives a threshold for less than a heap. */
export class BestHits {
  /** A sum that k documents have reached. Those equal to it stay, since ids break ties. */
  threshold = -Infinity;
  private k = 0;
  private length = 0;
  private readonly sums: Float64Array;
  private readonly docs: Int32Array;
  private readonly spare: Float64Array;
  private readonly ranks: Int32Array;
  /** Bucket b counts the sums from b · `width` up. The first also takes those below, and the last those above. */
  private readonly counts = new Int32Array(BUCKETS);
  private width = 1;
  /** The lowest bucket that the best k may reach into, and how many sums are above it. */
  private lowest = 0;
  private above = 0;

  /** The arrays could hold every document, but only the part that is used takes up memory. */
  constructor(private readonly index: IndexReader) {
    this.sums = new Float64Array(index.documents);
    this.docs = new Int32Array(index.documents);
    this.spare = new Float64Array(index.documents);
    this.ranks = new Int32Array(index.documents);
  }

  /** `threshold` is a sum that k documents are known to reach. `ceiling` is about the greatest sum: it only sets the scale. */
  start(k: number, threshold: number, ceiling: number): void {
    this.threshold = threshold;
    this.k = Math.min(k, this.index.documents);
    this.length = 0;
    this.counts.fill(0);
    this.width = Math.max(1, Math.ceil(ceiling / BUCKETS));
    this.lowest = 0;
    this.above = 0;
  }

  offer(doc: number, sum: number): void {
    if (sum < this.threshold) return;
    this.sums[this.length] = sum;
    this.docs[this.length++] = doc;
    const bucket = sum <= 0 ? 0 : Math.min(sum / this.width, BUCKETS - 1) | 0;
    this.counts[bucket]++;
    if (bucket > this.lowest) this.above++;
  }

  /** Raises the threshold as far as what has been offered allows. */
  tighten(): void {
    while (this.above >= this.k) this.above -= this.counts[++this.lowest];
    if (this.lowest > 0) this.threshold = Math.max(this.threshold, this.lowest * this.width);
  }

  private keepFrom(least: number): void {
    const { sums, docs, length } = this;
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const sum = sums[i];
      sums[kept] = sum;
      docs[kept] = docs[i];
      kept += Number(sum >= least);
    }
    this.length = kept;
  }

  hits(): Hit[] {
    this.keepFrom(this.threshold);
    if (this.length > 2 * this.k) {
      this.spare.set(this.sums.subarray(0, this.length));
      this.keepFrom(kthLargest(this.spare, this.length, this.k));
    }
    const { index, sums, docs, ranks, length, k } = this;
    const { idRanks } = index;
    // Each lookup has a loop of its own, so that its cache misses overlap.
    for (let i = 0; i < length; i++) ranks[i] = idRanks[docs[i]];
    sortBest(sums, ranks, 0, length - 1, k);
    const order = index.idOrder();
    const count = Math.min(k, length);
    for (let i = 0; i < count; i++) docs[i] = order[ranks[i]];
    const ids = index.ids(docs.subarray(0, count));
    const hits = new Array<Hit>(count);
    for (let i = 0; i < count; i++) hits[i] = { id: ids[i], doc: docs[i], score: sums[i] / UNITS };
    return hits;
  }
}
