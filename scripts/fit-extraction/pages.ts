import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getDomain } from 'tldts';
import { type Candidates, candidatesOf } from '../../packages/extract/src/main/choose.js';
import type { PageLayout } from '../../packages/extract/src/main/layout.js';
import { measureFeatures, type PageFeatures } from '../../packages/extract/src/main/model.js';
import { PageReader } from '../../packages/extract/src/reader.js';
import type { Example } from './boosting.js';
import { labelBlocks, wordsOf } from './labels.js';

/** How much a page of each set counts. The articles' labels are stricter, and so is their metric. */
const SET_WEIGHTS: Record<string, number> = { articles: 2, wcxb: 1 };
/** The model never judges a plain page, so one counts for less. A judgment. */
const PLAIN_WEIGHT = 0.4;
export const SETS: string[] = Object.keys(SET_WEIGHTS);

export interface LabelledPage extends Example, Candidates, PageFeatures {
  set: string;
  id: string;
  /** The registered domain, so that two hosts of one site are never split between fitting and testing. */
  site: string;
}

export function readPages(folder: string, set: string): LabelledPage[] {
  const truth: Record<string, { url: string; articleBody: string }> = JSON.parse(
    readFileSync(join(folder, set, 'ground-truth.json'), 'utf8'),
  );
  return Object.entries(truth).map(([id, { url, articleBody }]) => {
    const reader = new PageReader(gunzipSync(readFileSync(join(folder, set, 'html', `${id}.html.gz`))).toString());
    const candidates = candidatesOf(reader.outline.finish(), reader.metadata.finish(url));
    const { layout } = candidates;
    const labels = labelBlocks(layout.blocks, articleBody);
    const pageWeight = SET_WEIGHTS[set] * (candidates.isPlain ? PLAIN_WEIGHT : 1);
    return {
      set,
      id,
      site: getDomain(url) ?? url,
      ...candidates,
      ...measureFeatures(layout),
      labels,
      weights: weightsOf(layout, labels).map((weight) => weight * pageWeight),
    };
  });
}

/** The scores are means over pages, so a word counts for more on a page with little main text. */
function weightsOf({ blocks }: PageLayout, labels: Float32Array): Float32Array {
  const words = Float32Array.from(blocks, ({ text }) => wordsOf(text).length);
  const all = words.reduce((total, count) => total + count, 0);
  const main = words.reduce((total, count, block) => total + count * labels[block], 0);
  // A tenth of all the words, and twenty more, keep a page with almost no main text from outweighing the rest.
  return words.map((count) => count / (main + 0.1 * all + 20));
}

/** What the set's own scorer prints for these texts. */
export function score(folder: string, set: string, texts: Record<string, string>): string {
  const scratch = mkdtempSync(join(tmpdir(), 'qrawl-fit-'));
  try {
    const file = join(scratch, 'predictions.json');
    writeFileSync(file, JSON.stringify(texts));
    return execFileSync(process.execPath, [join(folder, 'score.mjs'), join(folder, set), file], { encoding: 'utf8' });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
