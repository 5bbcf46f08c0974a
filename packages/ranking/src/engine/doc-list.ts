/** Ascending document numbers, in which a document can be looked up. */
export class DocList {
  /** Where each range of 2^shift documents starts. Built at the first lookup, with about two documents a range. */
  private starts: Uint32Array | undefined;
  private shift = 0;

  constructor(readonly docs: Uint32Array) {}

  /** The document's place in the list, or -1. */
  find(doc: number): number {
    const starts = this.starts ?? this.buildStarts();
    const range = doc >>> this.shift;
    if (range >= starts.length - 1) return -1;
    const { docs } = this;
    for (let low = starts[range], high = starts[range + 1] - 1; low <= high; ) {
      const middle = (low + high) >>> 1;
      if (docs[middle] === doc) return middle;
      if (docs[middle] < doc) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  private buildStarts(): Uint32Array {
    const { docs } = this;
    const last = docs.at(-1) ?? 0;
    const shift = Math.min(30, 32 - Math.clz32(last / (docs.length + 1)));
    const starts = new Uint32Array((last >>> shift) + 2);
    for (let i = 0; i < docs.length; i++) starts[(docs[i] >>> shift) + 1]++;
    for (let range = 1; range < starts.length; range++) starts[range] += starts[range - 1];
    this.shift = shift;
    this.starts = starts;
    return starts;
  }
}
