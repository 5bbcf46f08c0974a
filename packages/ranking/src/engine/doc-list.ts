/** Ascending document numbers, in which a document can be looked up. */
export class DocList {
  /** Where each range of 2^shift documents starts. Built at the first lookup, with about two documents a range. */
  private starts: Uint32Array | undefined;
  private readonly shift: number;

  constructor(readonly docs: Uint32Array) {
    this.shift = Math.min(30, 32 - Math.clz32((docs.at(-1) ?? 0) / (docs.length + 1)));
  }

  /** The document's place in the list, or -1. */
  find(doc: number): number {
    this.starts ??= rangeStarts(this.docs, this.shift);
    const { starts } = this;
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
}

function rangeStarts(docs: Uint32Array, shift: number): Uint32Array {
  const starts = new Uint32Array(((docs.at(-1) ?? 0) >>> shift) + 2);
  for (let i = 0; i < docs.length; i++) starts[(docs[i] >>> shift) + 1]++;
  for (let range = 1; range < starts.length; range++) starts[range] += starts[range - 1];
  return starts;
}
