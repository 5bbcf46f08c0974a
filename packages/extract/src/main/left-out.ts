// What a page says beside its main text. Two pages with one main text may still differ there, as in a sidebar of facts.
import type { Box } from '../box.js';
import type { Block } from '../outline.js';
import { textOf } from '../text.js';
import { Hint } from './hints.js';
import { outermost, type PageLayout } from './layout.js';
import { holds, type Span } from './totals.js';

/** The parts that change from one visit to the next while the page stays the same. */
export interface Frame {
  menus: Span[];
  footer?: Span;
}

/** The spans are copied, since boxes are renumbered as the main text is chosen. */
export function frameOf(layout: PageLayout): Frame {
  const { hints, linked, length, headline } = layout;
  const spans = (passes: (box: Box) => boolean) => outermost(layout, passes).map(({ first, end }) => ({ first, end }));
  return {
    // A restaurant's menu has the same name, but is not made of links.
    menus: spans((box) => Boolean(hints[box.index] & Hint.navigation) && linked.in(box) > length.in(box) / 2),
    footer: spans((box) => Boolean(hints[box.index] & Hint.footer) && !holds(box, headline)).at(-1),
  };
}

/** The text of the blocks that are not in `main`, without the menus and the footer's numbers, such as the time. */
export function leftOutText(blocks: Block[], main: Block[], { menus, footer }: Frame): string {
  const isInMenu = new Uint8Array(blocks.length);
  for (const { first, end } of menus) isInMenu.fill(1, first, end);
  const leftOut: Block[] = [];
  let nextMain = 0;
  blocks.forEach((block, at) => {
    if (block === main[nextMain]) nextMain++;
    else if (!isInMenu[at])
      leftOut.push(footer && holds(footer, at) ? { ...block, text: block.text.replace(/\d+/g, '') } : block);
  });
  return textOf(leftOut);
}
