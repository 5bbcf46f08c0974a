import { type Box, Within } from '../box.js';
import { isDeclaredArticle } from '../metadata.js';
import { isDiscussion } from './discussion.js';
import type { AddFeature } from './features.js';
import { Hint } from './hints.js';
import { headingRank, isMainLandmark, type PageLayout } from './layout.js';
import { keepAllButBoilerplate } from './plain.js';
import { isProductPage } from './product.js';
import { holds, weightedLength } from './totals.js';

const LANDMARK_TAGS = 'main article aside footer header form figure table li blockquote dl noscript'.split(' ');
const LANDMARKS = [...LANDMARK_TAGS.map((name) => `<${name}>`), 'aria-hidden', 'another article', 'story body'];
const Landmark: ReadonlyMap<string, number> = new Map(
  LANDMARKS.map((name, bit) => [name.replace(/[<>]/g, ''), 1 << bit]),
);

const BOILERPLATE =
  Hint.navigation |
  Hint.footer |
  Hint.sidebar |
  Hint.comment |
  Hint.share |
  Hint.related |
  Hint.advert |
  Hint.consent |
  Hint.popup |
  Hint.signup;
const ASIDE = Hint.byline | Hint.caption | Hint.labels | Hint.control | Hint.offscreen | Hint.contents;
const TEXT = Hint.prose | Hint.content | Hint.story | Hint.message;

// These are judgments. The model's weights were fitted with them, so a change to one needs new weights.
/** In characters. */
const FULL_SENTENCE = 100;
const LONG_PARAGRAPH = 150;
/** How much a block that the rules take for boilerplate still counts as prose. */
const BOILERPLATE_WEIGHT = 0.1;
/** An element with more than this share of the page's unlinked text is a wrapper. */
const WRAPPER_SHARE = { withHeadline: 0.25, without: 0.7 };
/** An `<article>` with less than this share, and without the page's heading, is a teaser for another page. */
const TEASER_SHARE = 0.25;

/** One set of bits for each block. */
interface Ancestry {
  /** The `LANDMARKS` that it is in. */
  landmarks: Int32Array;
  /** The hints of all the elements that it is in, except wrappers. */
  parts: Int32Array;
  /** The hints of the nearest element that has any. */
  named: Int32Array;
  within: Int32Array;
}

/** Adds features of the elements around each block. Gives how much each block looks like prose, from 0 to 1. */
export function addMarkup(layout: PageLayout, add: AddFeature): Float32Array {
  const { blocks, headline } = layout;
  const { landmarks, parts, named, within } = ancestryOf(layout);
  const flags = new Float32Array(blocks.length);
  const addFlag = (name: string, bits: Int32Array, mask: number) => add(name, fillFlags(flags, bits, mask));

  for (const [name, bit] of Object.entries(Hint)) addFlag(`in ${name} part`, parts, bit);
  for (const [bit, name] of LANDMARKS.entries()) addFlag(`in ${name}`, landmarks, 1 << bit);
  for (const name of ['folded', 'jump', 'control', 'code', 'bold', 'italic'] as const)
    addFlag(`all ${name}`, within, Within[name]);
  addFlag('in boilerplate', parts, BOILERPLATE);
  addFlag('in an aside', parts, ASIDE);
  addFlag('named boilerplate', named, BOILERPLATE);
  addFlag('named an aside', named, ASIDE);
  addFlag('named text', named, TEXT);

  const byRule = new Float32Array(keepAllButBoilerplate(layout));
  add('kept by rule', byRule);
  for (const name of ['p', 'li', 'div']) add(`is <${name}>`, (block) => blocks[block].box.container!.tag.name === name);
  add('heading level', (block) => headingRank(blocks[block]));
  add('is headline', (block) => block === headline);
  add('length', (block) => blocks[block].text.length);
  add('linked', (block) => blocks[block].linked);
  add('images before', (block) => blocks[block].images);

  const prose = byRule.map((isKept, block) => {
    const { text, linked } = blocks[block];
    const weight = isKept && !(parts[block] & BOILERPLATE) ? 1 : BOILERPLATE_WEIGHT;
    return (1 - linked) * Math.min(1, text.length / FULL_SENTENCE) * weight;
  });
  addPage(layout, prose, landmarks, add);
  return prose;
}

function fillFlags(flags: Float32Array, bits: Int32Array, mask: number): Float32Array {
  for (let block = 0; block < bits.length; block++) flags[block] = bits[block] & mask ? 1 : 0;
  return flags;
}

/** What kind of page it is. */
function addPage(layout: PageLayout, prose: Float32Array, landmarks: Int32Array, add: AddFeature): void {
  const { blocks, metadata } = layout;
  const types = [...metadata.types].join(' ');
  add('page is an article', Number(isDeclaredArticle(metadata)));
  const isList = /collection|itemlist|offercatalog|product\.group/.test(types);
  add('page is a list', Number(isList));
  add('page is a product', Number(isProductPage(layout)));
  add('page is for sale', Number(/product|offer|collection|itemlist/.test(types)));
  add('page is a discussion', Number(isDiscussion(layout)));
  add('page is dated', Number(metadata.date !== undefined));

  const all = weightedLength(blocks, prose).all + 1;
  const addShare = (name: string, isCounted: (block: number) => unknown) => {
    const counted = prose.map((value, block) => (isCounted(block) ? value : 0));
    add(`page prose in ${name}`, weightedLength(blocks, counted).all / all);
  };
  for (const name of ['main', 'story body']) addShare(name, (block) => landmarks[block] & Landmark.get(name)!);
  addShare(
    'long paragraphs',
    (block) => blocks[block].text.length > LONG_PARAGRAPH && blocks[block].box.container!.tag.name === 'p',
  );
}

function ancestryOf(layout: PageLayout): Ancestry {
  const { blocks, boxes, unlinked, headline } = layout;
  const hints = isDiscussion(layout) ? layout.hints.map(commentAsMessage) : layout.hints;
  const [landmarks, parts, named] = [0, 0, 0].map(() => new Int32Array(boxes.length));
  for (let index = 1; index < boxes.length; index++) {
    const box = boxes[index];
    const parent = box.parent!.index;
    // The names of a wrapper describe the layout, not each thing in it.
    const isWrapper =
      unlinked.in(box) > unlinked.all * (holds(box, headline) ? WRAPPER_SHARE.withHeadline : WRAPPER_SHARE.without);
    landmarks[index] = landmarks[parent] | landmarksOf(layout, box, hints[index]);
    parts[index] = parts[parent] | (isWrapper ? 0 : hints[index]);
    named[index] = hints[index] || named[parent];
  }
  const boxOf = new Int32Array(blocks.map(({ box }) => box.index));
  const byBlock = (byBox: Int32Array) => boxOf.map((box) => byBox[box]);
  return {
    landmarks: byBlock(landmarks),
    parts: byBlock(parts),
    named: byBlock(named),
    within: boxOf.map((box) => boxes[box].within),
  };
}

/** What a thread calls comments are its messages. */
function commentAsMessage(hints: number): number {
  return hints & Hint.comment ? (hints ^ Hint.comment) | Hint.message : hints;
}

function landmarksOf({ unlinked, headline }: PageLayout, box: Box, own: number): number {
  const { tag, attributes } = box;

  let bits = Landmark.get(isMainLandmark(box) ? 'main' : tag.name) ?? 0;
  if (attributes['aria-hidden'] === 'true') bits |= Landmark.get('aria-hidden')!;
  if (tag.name === 'article' && !holds(box, headline) && unlinked.in(box) < unlinked.all * TEASER_SHARE)
    bits |= Landmark.get('another article')!;
  // `entry-content`, `story__body`, `articleBody`.
  if (own & (Hint.story | Hint.message) && own & (Hint.content | Hint.prose) && !(own & BOILERPLATE))
    bits |= Landmark.get('story body')!;
  return bits;
}
