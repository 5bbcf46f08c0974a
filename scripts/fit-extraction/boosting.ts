import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Features } from '../../packages/extract/src/main/features.js';
import { QUESTIONS, type Tree } from '../../packages/extract/src/main/forest.js';

/** One page: for each block, its features, how much of it is main text, and how much that matters. */
export interface Example {
  features: Features;
  labels: Float32Array;
  weights: Float32Array;
}

export interface Settings {
  trees: number;
  rate: number;
  /** Pulls a leaf with little weight towards zero. A page weighs about 1. */
  shrinkage: number;
  /** The shares of the features that each question may choose from, and of the pages that each tree sees. */
  featureShare: number;
  pageShare: number;
}

const BINS = 16;
const ROWS_PER_TREE = 8000;

interface Column {
  name: string;
  cuts: number[];
  /** For each row, how many of the cuts its value is above. */
  bins: Uint8Array;
}

/** The rows that one tree is grown on, with the gradient and curvature of their loss. */
interface Sample {
  rows: Int32Array;
  gradients: Float32Array;
  curvatures: Float32Array;
}

/** Gradient boosting of the logistic loss. The same examples always give the same trees. */
export function fitForest(examples: Example[], settings: Settings): Tree[] {
  const generator = xoroshiro128plus(1);
  const random = () => uniformFloat64(generator);
  const labels = joined(examples.map((example) => example.labels));
  const weights = joined(examples.map((example) => example.weights));
  const pageOf = joined(examples.map((example, page) => example.labels.map(() => page)));
  const typicalRows = drawRows(weights, random);
  const columns = [...examples[0].features.keys()].map((name) =>
    binned(name, joined(examples.map(({ features }) => features.get(name)!)), typicalRows),
  );

  const scores = new Float32Array(labels.length);
  const seenWeights = new Float32Array(labels.length);
  return Array.from({ length: settings.trees }, () => {
    const isSeen = examples.map(() => random() < settings.pageShare);
    for (let row = 0; row < weights.length; row++) seenWeights[row] = isSeen[pageOf[row]] ? weights[row] : 0;
    const sample = sampleOf(scores, labels, seenWeights, random);
    const sampleLeaf = new Uint8Array(sample.rows.length);
    const leaf = new Uint8Array(labels.length);
    const questions: Tree['questions'] = [];
    for (let level = 0; level < QUESTIONS; level++) {
      const { column, cut } = columns
        .filter(() => random() < settings.featureShare)
        .map((column) => bestCut(column, sample, sampleLeaf, 1 << level, settings.shrinkage))
        .reduce((best, other) => (other.gain > best.gain ? other : best));
      questions.push([column.name, column.cuts[cut]]);
      for (let row = 0; row < leaf.length; row++) leaf[row] = (leaf[row] << 1) | Number(column.bins[row] > cut);
      for (let at = 0; at < sampleLeaf.length; at++) sampleLeaf[at] = leaf[sample.rows[at]];
    }
    const leaves = leafValues(sample, sampleLeaf, settings);
    for (let row = 0; row < leaf.length; row++) scores[row] += leaves[leaf[row]] / 1000;
    return { questions, leaves };
  });
}

function joined(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => {
    whole.set(part, offset);
    return offset + part.length;
  }, 0);
  return whole;
}

/** Draws rows in proportion to their weights. */
function drawRows(weights: Float32Array, random: () => number): number[] {
  const scale = scaleOf(weights);
  const rows: number[] = [];
  // One random start and even steps, which draws as fairly as a throw for each row, and sooner.
  let due = random();
  for (let row = 0; row < weights.length; row++) {
    due += Math.min(1, weights[row] * scale);
    if (due < 1) continue;
    due--;
    rows.push(row);
  }
  return rows;
}

/** What turns a row's weight into its chance of being drawn. */
function scaleOf(weights: Float32Array): number {
  let total = 0;
  for (let row = 0; row < weights.length; row++) total += weights[row];
  return ROWS_PER_TREE / total;
}

function binned(name: string, values: Float32Array, typicalRows: number[]): Column {
  const sorted = new Float32Array(typicalRows.map((row) => values[row])).sort();
  const places = [0.01, 0.03, ...Array.from({ length: BINS - 5 }, (_, at) => (at + 1) / (BINS - 4)), 0.97, 0.99];
  const cuts = [...new Set(places.map((place) => Number(sorted[Math.floor(place * sorted.length)].toPrecision(3))))];
  const bins = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++)
    while (bins[row] < cuts.length && values[row] > cuts[bins[row]]) bins[row]++;
  return { name, cuts, bins };
}

/** Keeps the rows that matter most and a reweighted draw of the others. */
function sampleOf(scores: Float32Array, labels: Float32Array, weights: Float32Array, random: () => number): Sample {
  const probabilityOf = (row: number) => 1 / (1 + Math.exp(-scores[row]));
  const importance = new Float32Array(weights.length);
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] > 0) importance[row] = weights[row] * (Math.abs(probabilityOf(row) - labels[row]) + 0.05);
  }
  const scale = scaleOf(importance);
  const rows = new Int32Array(drawRows(importance, random));
  const [gradients, curvatures] = [new Float32Array(rows.length), new Float32Array(rows.length)];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const probability = probabilityOf(row);
    const weight = weights[row] / Math.min(1, importance[row] * scale);
    gradients[at] = weight * (labels[row] - probability);
    curvatures[at] = weight * probability * (1 - probability);
  }
  return { rows, gradients, curvatures };
}

function bestCut(
  column: Column,
  sample: Sample,
  leaf: Uint8Array,
  leaves: number,
  shrinkage: number,
): { column: Column; cut: number; gain: number } {
  const gradients = new Float64Array(leaves * BINS);
  const curvatures = new Float64Array(leaves * BINS);
  for (let at = 0; at < leaf.length; at++) {
    const cell = leaf[at] * BINS + column.bins[sample.rows[at]];
    gradients[cell] += sample.gradients[at];
    curvatures[cell] += sample.curvatures[at];
  }
  for (let cell = 0; cell < gradients.length; cell++) {
    if (cell % BINS === 0) continue;
    gradients[cell] += gradients[cell - 1];
    curvatures[cell] += curvatures[cell - 1];
  }
  let best = { column, cut: 0, gain: 0 };
  for (let cut = 0; cut < column.cuts.length; cut++) {
    let gain = 0;
    for (let start = 0; start < gradients.length; start += BINS) {
      const [below, whole] = [start + cut, start + BINS - 1];
      gain += gradients[below] ** 2 / (curvatures[below] + shrinkage);
      gain += (gradients[whole] - gradients[below]) ** 2 / (curvatures[whole] - curvatures[below] + shrinkage);
    }
    if (gain > best.gain) best = { column, cut, gain };
  }
  return best;
}

function leafValues(sample: Sample, leaf: Uint8Array, { rate, shrinkage }: Settings): number[] {
  const gradients = new Float64Array(1 << QUESTIONS);
  const curvatures = new Float64Array(1 << QUESTIONS);
  for (let at = 0; at < leaf.length; at++) {
    gradients[leaf[at]] += sample.gradients[at];
    curvatures[leaf[at]] += sample.curvatures[at];
  }
  return Array.from(gradients, (gradient, at) => Math.round((1000 * rate * gradient) / (curvatures[at] + shrinkage)));
}
