import type { IndexReader } from '@qrawl/indexer';
import type { Hit } from '../define/stage.js';
import { UNITS } from './grid.js';
import { kthLargest, sortBest } from './selection.js';

/** Collects documents that may be among the best k. Selecting from a batch now and then costs less than a heap. */
export class BestHits {
  /** A sum that k documents have reached. Those equal to it stay, since ids break ties. */
  threshold = -Infinity;
  private k = 0;
  private length = 0;
  private selectAt = 0;
  private readonly sums: Float64Array;
  private readonly docs: Int32Array;
  private readonly spare: Float64Array;
  private readonly ranks: Int32Array;

  /** The arrays could hold every document, but only the part that is used takes up memory. */
  constructor(private readonly index: IndexReader) {
    this.sums = new Float64Array(index.documents);
    this.docs = new Int32Array(index.documents);
    this.spare = new Float64Array(index.documents);
    this.ranks = new Int32Array(index.documents);
  }

  /** `threshold` is a sum that k documents are known to reach. */
  start(k: number, threshold: number): void {
    this.threshold = threshold;
    this.k = Math.min(k, this.index.documents);
    this.length = 0;
    this.selectAt = this.k;
  }

  offer(doc: number, sum: number): void {
    if (sum < this.threshold) return;
    this.sums[this.length] = sum;
    this.docs[this.length++] = doc;
  }

  /** Raises the threshold, if enough has been offered for that to pay. */
  tighten(): void {
    if (this.length >= this.selectAt) this.select();
  }

  private select(): void {
    const { sums, docs, spare, length } = this;
    for (let i = 0; i < length; i++) spare[i] = sums[i];
    const threshold = kthLargest(spare, length, this.k);
    let kept = 0;
    for (let i = 0; i < length; i++) {
      const sum = sums[i];
      sums[kept] = sum;
      docs[kept] = docs[i];
      kept += Number(sum >= threshold);
    }
    this.threshold = threshold;
    this.length = kept;
    this.selectAt = kept + (kept >> 1) + 1;
  }

  hits(): Hit[] {
    if (this.length > this.k) this.select();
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
