import { mix } from './words.js';

/*
 * A sketch is a one-permutation MinHash of a text's three-word runs. Each run's hash picks a bin, and a bin keeps
 * the least 16 bits that it sees. Two texts agree in a filled bin about as often as they share a run.
 */
const BINS = 256;
const EMPTY = 0xffff;
const BANDS = 6;
const BAND_BINS = 12;

export function sketchOf(words: Int32Array): string {
  const bins = new Uint16Array(BINS).fill(EMPTY);
  let last = 0;
  let beforeLast = 0;
  for (let at = 0; at < words.length; at++) {
    const hash = mix((words[at] + Math.imul(last, 0x9e3779b1) + Math.imul(beforeLast, 0x7feb352d)) | 0);
    const bin = hash & (BINS - 1);
    if (hash >>> 16 < bins[bin]) bins[bin] = hash >>> 16;
    beforeLast = last;
    last = words[at];
  }
  return Buffer.from(bins.buffer).toString('base64');
}

function binsOf(sketch: string): Uint16Array {
  const bins = new Uint16Array(BINS);
  Buffer.from(bins.buffer).write(sketch, 'base64');
  return bins;
}

/** Hashes of a few stretches of a sketch. Texts that are nearly the same are all but sure to share one. */
export function bandsOf(sketch: string): number[] {
  const bins = binsOf(sketch);
  const bands: number[] = [];
  for (let band = 0; band < BANDS; band++) {
    const stretch = bins.subarray(band * BAND_BINS, (band + 1) * BAND_BINS);
    if (stretch.some((value) => value !== EMPTY)) bands.push(stretch.reduce((hash, value) => mix(hash + value), band));
  }
  return bands;
}

/** Estimates the shared runs as a part of all runs (`resemblance`), and of the shorter text's (`containment`). */
export function compareSketches(one: string, other: string): { resemblance: number; containment: number } {
  const [left, right] = [binsOf(one), binsOf(other)];
  let same = 0;
  let leftLeast = 0;
  let rightLeast = 0;
  for (let bin = 0; bin < BINS; bin++) {
    if (left[bin] < right[bin]) leftLeast++;
    else if (right[bin] < left[bin]) rightLeast++;
    else if (left[bin] !== EMPTY) same++;
  }
  if (same === 0) return { resemblance: 0, containment: 0 };
  return {
    resemblance: same / (same + leftLeast + rightLeast),
    containment: same / (same + Math.min(leftLeast, rightLeast)),
  };
}
