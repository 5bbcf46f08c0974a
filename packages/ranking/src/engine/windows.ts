// Documents are scored a window of consecutive numbers at a time. A window's sums fit the processor's nearest cache,
// and a term's best score in one window is a far tighter bound than its best overall.

/** A window has 2^bits documents: there are about 100 windows, of at least 64 and at most 16,384 documents. */
export function windowBits(documents: number): number {
  return Math.min(14, Math.max(6, Math.ceil(Math.log2(documents / 128))));
}

export function windowCount(documents: number): number {
  return ((documents - 1) >>> windowBits(documents)) + 1;
}

/** A scored list by window. */
export interface WindowBounds {
  /** Where each window's postings start, and then where the last one's end. */
  starts: Uint32Array;
  /** The greatest score in each window, and at least 0. */
  most: Float64Array;
  /** The greatest of those. */
  peak: number;
  /** The least score in any window, and at most 0. */
  least: number;
}

export function windowBounds(documents: number, docs: Uint32Array, scores: Float64Array): WindowBounds {
  const bits = windowBits(documents);
  const windows = windowCount(documents);
  const most = new Float64Array(new ArrayBuffer(windows * 12 + 4), 0, windows);
  const starts = new Uint32Array(most.buffer, windows * 8);
  let peak = 0;
  let least = 0;
  for (let window = 0, i = 0; window < windows; window++) {
    let best = 0;
    for (; i < docs.length && docs[i] >>> bits === window; i++) {
      if (scores[i] > best) best = scores[i];
      if (scores[i] < least) least = scores[i];
    }
    most[window] = best;
    if (best > peak) peak = best;
    starts[window + 1] = i;
  }
  return { starts, most, peak, least };
}
