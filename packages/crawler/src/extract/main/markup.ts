import { type Box, Within } from '../outline.js';
import { isDiscussion } from './comments.js';
import type { AddFeature } from './features.js';
import { Hint } from './hints.js';
import { keepAllButFurniture } from './plain.js';
import { headingLevel, isMainLandmark, type Survey } from './survey.js';
import { holds } from './totals.js';

const ANCESTORS = [
  'main',
  'article',
  'nav',
  'aside',
  'footer',
  'header',
  'form',
  'figure',
  'table',
  'li',
  'blockquote',
  'dl',
  'noscript',
];
const ANCESTOR_BITS = new Map(ANCESTORS.map((name, bit) => [name, 1 << bit]));
const ARIA_HIDDEN = 1 << ANCESTORS.length;

const FURNITURE =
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

/** Features of the elements around each block. Gives how much each block looks like prose, from 0 to 1. */
export function addMarkup(survey: Survey, add: AddFeature): Float32Array {
  const { blocks, boxes, hints, unlinked, headline, metadata } = survey;
  const tags = new Int32Array(boxes.length);
  const parts = new Int32Array(boxes.length);
  const nearest = new Int32Array(boxes.length);
  const isStoryBody = new Uint8Array(boxes.length);
  for (const box of boxes.slice(1)) {
    const { index } = box;
    const parent = box.parent!.index;
    tags[index] = tags[parent] | tagBits(box);
    // The names of a wrapper describe the layout, not each thing in it.
    const isWrapper = unlinked.in(box) > unlinked.all * (holds(box, headline) ? 0.25 : 0.7);
    parts[index] = parts[parent] | (isWrapper ? 0 : hints[index]);
    nearest[index] = hints[index] || nearest[parent];
    isStoryBody[index] = isStoryBody[parent] || Number(namesStoryBody(box, hints[index]));
  }

  const boxOf = Int32Array.from(blocks, ({ box }) => box.index);
  for (const [name, bit] of Object.entries(Hint)) add(`in ${name} part`, (block) => (parts[boxOf[block]] & bit) !== 0);
  for (const [name, bit] of ANCESTOR_BITS) add(`in <${name}>`, (block) => (tags[boxOf[block]] & bit) !== 0);
  for (const name of ['folded', 'jump', 'control', 'code', 'bold', 'italic'] as const) {
    add(`all ${name}`, (block) => (blocks[block].box.within & Within[name]) !== 0);
  }
  const byRule = keepAllButFurniture(survey);
  add('kept by rule', (block) => byRule[block]);
  add('aria-hidden', (block) => (tags[boxOf[block]] & ARIA_HIDDEN) !== 0);
  add('in furniture', (block) => (parts[boxOf[block]] & FURNITURE) !== 0);
  add('in an aside', (block) => (parts[boxOf[block]] & ASIDE) !== 0);
  add('named furniture', (block) => (nearest[boxOf[block]] & FURNITURE) !== 0);
  add('named an aside', (block) => (nearest[boxOf[block]] & ASIDE) !== 0);
  add('named text', (block) => (nearest[boxOf[block]] & (Hint.prose | Hint.content | Hint.story | Hint.message)) !== 0);
  add('in story body', (block) => isStoryBody[boxOf[block]]);
  for (const name of ['p', 'li', 'div']) add(`is <${name}>`, (block) => blocks[block].box.container!.tag.name === name);
  add('heading level', (block) => headingLevel(blocks[block]) || 7);
  add('is headline', (block) => block === headline);
  add('length', (block) => blocks[block].text.length);
  add('linked', (block) => blocks[block].linked);
  add('images before', (block) => blocks[block].images);

  const isType = (pattern: RegExp) => [...metadata.types].some((type) => pattern.test(type));
  const prose = Float32Array.from(blocks, ({ text, linked, box }, index) => {
    const isFurniture = parts[box.index] & FURNITURE || !byRule[index];
    return (1 - linked) * Math.min(1, text.length / 100) * (isFurniture ? 0.1 : 1);
  });
  const shareIn = (isIn: (box: number) => number) =>
    prose.reduce((total, value, block) => total + (isIn(boxOf[block]) ? value * blocks[block].text.length : 0), 0);
  const all = shareIn(() => 1) + 1;
  const page = {
    'is an article': isType(/article|blogposting/),
    'is for sale': isType(/product|offer|collection|itemlist/),
    'is a discussion': isDiscussion(survey),
    'is dated': metadata.date !== undefined,
    'prose in <main>': shareIn((box) => tags[box] & ANCESTOR_BITS.get('main')!) / all,
    'prose in story body': shareIn((box) => isStoryBody[box]) / all,
  };
  for (const [name, value] of Object.entries(page)) add(`page ${name}`, () => value);
  return prose;
}

function tagBits(box: Box): number {
  const bits = ANCESTOR_BITS.get(isMainLandmark(box) ? 'main' : box.tag.name) ?? 0;
  return box.attributes['aria-hidden'] === 'true' ? bits | ARIA_HIDDEN : bits;
}

/** `entry-content`, `story__body`, `articleBody`. */
function namesStoryBody({ attributes }: Box, hints: number): boolean {
  return (
    attributes.itemprop === 'articleBody' ||
    Boolean(hints & (Hint.story | Hint.message) && hints & (Hint.content | Hint.prose) && !(hints & FURNITURE))
  );
}
