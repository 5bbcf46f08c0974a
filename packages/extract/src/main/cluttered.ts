// Main text of news sites, shops and forums: the model's choice, tidied by a few rules.
// The thresholds here are judgments, made with the labelled pages and the manuals of docs/extraction.md in view.
import { Within } from '../box.js';
import { isDeclaredArticle } from '../metadata.js';
import { Hint } from './hints.js';
import { headingLevel, outermost, type PageLayout } from './layout.js';
import { type Model, probabilities } from './model.js';
import { menusAbove } from './plain.js';
import { productFacts } from './product.js';
import { restoreReplies } from './replies.js';
import { weightedLength } from './totals.js';

const STRUCTURES = new Set(['dl', 'ol', 'pre', 'table', 'ul']);
/** In characters. With less text than this, a page needs its heading to be told from its neighbours. */
const SHORT_TEXT = 400;
/** In characters. A shorter block may be a label that each item has, which is less likely if its copy is near. */
const SHORTEST_COPY = { far: 80, near: 20 };
/** In blocks. */
const NEAR = 3;
/** In characters. A longer button or label may be a question that unfolds its answer. */
const LONGEST_CONTROL = 40;
const THRESHOLD_ROUNDS = 4;
/** Raises the threshold above what theory gives. It was chosen from 1, 1.1 and 1.2 by the cross-validated F1. */
const STRICTNESS = 1.1;
const COPIED_TAGS = new Set(['div', 'li', 'p']);

/** Marks the blocks that the fitted model takes for main text. */
export function keepLikelyText(layout: PageLayout, model: Model): Uint8Array {
  const probability = probabilities(layout, model);
  const threshold = bestThreshold(layout, probability);
  const kept = new Uint8Array(probability.length).map((_, block) => Number(probability[block] > threshold));
  for (const { first, end } of menusAbove(layout)) kept.fill(0, first, end);
  dropControls(layout, kept);
  restoreContents(layout, kept);
  restoreReplies(layout, kept);
  completeStructures(layout, kept);
  for (const { first, end } of productFacts(layout)) kept.fill(1, first, end);
  dropCopies(layout, kept);
  restoreHeadings(layout, kept);
  return kept;
}

/**
 * The probability above which a block is kept. F1 is highest when that threshold is half of the F1 itself, so each round
 * sets it to half of the F1 expected under the last. The less sure the model is of a page, the more of it is kept.
 */
function bestThreshold({ blocks }: PageLayout, probability: Float32Array): number {
  const expectedMain = weightedLength(blocks, probability).all;
  let threshold = 0;
  for (let round = 0; round < THRESHOLD_ROUNDS; round++) {
    let kept = 0;
    let expectedRight = 0;
    for (let block = 0; block < blocks.length; block++) {
      if (probability[block] <= threshold) continue;
      kept += blocks[block].text.length;
      expectedRight += blocks[block].text.length * probability[block];
    }
    threshold = expectedRight / (expectedMain + kept);
  }
  return threshold * STRICTNESS;
}

function dropControls({ blocks }: PageLayout, kept: Uint8Array): void {
  blocks.forEach(({ text, within }, block) => {
    if (within & Within.control && !(within & Within.heading) && text.length < LONGEST_CONTROL) kept[block] = 0;
  });
}

/** A table of contents is the content of a page that has little else. */
function restoreContents(layout: PageLayout, kept: Uint8Array): void {
  const { blocks, hints, length, headline } = layout;
  const keptLength = weightedLength(blocks, kept).all;
  for (const box of outermost(layout, (box) => (hints[box.index] & Hint.contents) !== 0 && box.first > headline)) {
    if (length.in(box) > keptLength / 2) kept.fill(1, box.first, box.end);
  }
}

/** A site may send a paragraph once for each size of screen. Code, cells and refrains repeat for good reason. */
function dropCopies({ blocks }: PageLayout, kept: Uint8Array): void {
  const originals = new Map<string, number>();
  for (let block = 0; block < blocks.length; block++) {
    const { text, box } = blocks[block];
    const { tag, parent } = box.container!;
    if (!kept[block] || text.length <= SHORTEST_COPY.near || !(COPIED_TAGS.has(tag.name) || tag.headingLevel)) continue;
    const original = originals.get(text);
    const isCopy =
      original !== undefined &&
      blocks[original].box.container!.parent !== parent &&
      (text.length >= SHORTEST_COPY.far || block - original <= NEAR);
    if (isCopy) kept[block] = 0;
    else originals.set(text, block);
  }
}

/** A table, a list or a piece of code is kept whole if most of it is kept, or if it stands amid kept text. */
function completeStructures(layout: PageLayout, kept: Uint8Array): void {
  const { length, linked } = layout;
  const keptLength = weightedLength(layout.blocks, kept);
  for (const box of outermost(layout, ({ tag }) => STRUCTURES.has(tag.name))) {
    const { first, end } = box;
    // A table or list whose items hold <div>s of several blocks only lays the page out.
    if (box.tag.name !== 'dl' && hasDivisions(layout, box.index)) continue;
    const before = layout.blocks[first - 1]?.box.container;
    const continuesText = kept[first - 1] && (kept[end] || before?.parent === box.parent);
    const isAmidText = continuesText && linked.in(box) < length.in(box) / 2;
    const isCodeBesideText = layout.blocks[first].box.within & Within.pre && (kept[first - 1] || kept[end]);
    if (isAmidText || isCodeBesideText || keptLength.in(box) > length.in(box) / 2) kept.fill(1, first, end);
  }
}

function hasDivisions({ boxes }: PageLayout, index: number): boolean {
  for (let at = index + 1; at < boxes.length && boxes[at].first < boxes[index].end; at++) {
    if (boxes[at].tag.name === 'div' && boxes[at].end - boxes[at].first > 1) return true;
  }
  return false;
}

/** A heading is kept with the text under it. Only an article's own heading may go, as its title repeats it. */
function restoreHeadings(layout: PageLayout, kept: Uint8Array): void {
  const { blocks, headline, metadata } = layout;
  for (let block = blocks.length - 2; block >= 0; block--) {
    const isUnlinkedHeading = headingLevel(blocks[block]) > 0 && blocks[block].linked < 1;
    if (isUnlinkedHeading && block !== headline && kept[block + 1]) kept[block] = 1;
  }
  if (headline < 0) return;
  const keptLength = weightedLength(layout.blocks, kept).all;
  const keepsAnH1 = blocks.some((block, index) => kept[index] && headingLevel(block) === 1);
  const isInTitle = metadata.headline !== '' || metadata.title.includes(blocks[headline].text);
  const isArticle = metadata.date !== undefined || isDeclaredArticle(metadata);
  if (keptLength < SHORT_TEXT || keepsAnH1 || !isInTitle || !isArticle) kept[headline] = 1;
}
