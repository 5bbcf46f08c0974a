import { type Box, Within } from '../box.js';
import type { Metadata } from '../metadata.js';
import type { Block, Outline } from '../outline.js';
import { isVisible } from '../text.js';
import { keepLikelyText } from './cluttered.js';
import { commentSpans } from './comments.js';
import { measureLayout, outermost, type PageLayout, without } from './layout.js';
import { type Frame, frameOf } from './left-out.js';
import type { Model } from './model.js';
import { isObviousBoilerplate, skipLinks } from './obvious-boilerplate.js';
import { isAllInLandmark, isPlain, keepAllButBoilerplate } from './plain.js';
import { besideProduct } from './product.js';
import weights from './weights.json' with { type: 'json' };

/** The model needs a kilobyte for each block, and was fitted on no page near this size. */
const MOST_BLOCKS_TO_MODEL = 50_000;

/** A page without the parts that are never main text, and what is needed to choose among the rest. */
export interface Candidates {
  layout: PageLayout;
  isPlain: boolean;
  visible: Block[];
  frame: Frame;
}

export function candidatesOf(outline: Outline, metadata: Metadata): Candidates {
  const visible = outline.blocks.filter(isVisible);
  const whole = measureLayout(outline, metadata);
  const frame = frameOf(whole);
  const plain = isPlain(whole) || outline.blocks.length > MOST_BLOCKS_TO_MODEL;
  const isNeverMain = (box: Box) => Boolean(box.within & Within.hidden) || isObviousBoilerplate(whole, box);
  const page = without(whole, [...outermost(whole, isNeverMain), ...skipLinks(whole)]);
  const asides = [...commentSpans(page), ...besideProduct(page)];
  return { layout: without(page, asides), isPlain: plain, visible, frame };
}

/** The blocks that are the page's main text. Where it cannot tell, that is all the visible ones. */
export function mainBlocks({ layout, isPlain, visible }: Candidates, model = weights as Model): Block[] {
  if (layout.blocks.length === 0) return visible;
  const kept = isPlain ? keepAllButBoilerplate(layout) : keepLikelyText(layout, model);
  const main = layout.blocks.filter((_, block) => kept[block]);
  if (isPlain && main.length > 0 && isAllInLandmark(layout)) return main;
  const hasMoreThanHeadings = (blocks: Block[]) => blocks.some(({ box }) => !(box.within & Within.heading));
  return [main, layout.blocks].find(hasMoreThanHeadings) ?? visible;
}
