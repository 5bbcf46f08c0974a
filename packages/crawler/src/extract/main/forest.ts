import type { Features } from './features.js';

/** A decision tree that asks every block the same questions. The answers, as bits, number its leaf. */
export interface Tree {
  /** Whether a feature is above a value. The first question gives the highest bit. */
  questions: [feature: string, above: number][];
  /** Log odds, in thousandths. */
  leaves: number[];
}

/** The probability that each block is main text. */
export function predict(forest: Tree[], features: Features, count: number): Float32Array {
  const sums = new Float32Array(count);
  const leaf = new Uint8Array(count);
  for (const { questions, leaves } of forest) {
    leaf.fill(0);
    for (const [feature, above] of questions) {
      const values = features.get(feature)!;
      for (let block = 0; block < count; block++) leaf[block] = (leaf[block] << 1) | Number(values[block] > above);
    }
    for (let block = 0; block < count; block++) sums[block] += leaves[leaf[block]];
  }
  return sums.map((sum) => 1 / (1 + Math.exp(-sum / 1000)));
}
