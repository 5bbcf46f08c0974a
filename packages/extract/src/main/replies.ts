import { isDiscussion } from './discussion.js';
import { nearest } from './groups.js';
import { Hint } from './hints.js';
import type { PageLayout } from './layout.js';

const POST_BODY = Hint.prose | Hint.message;

/** A thread's posts all open their class with one name. This finds it by the text that is kept, and keeps the others. */
export function restoreReplies(layout: PageLayout, kept: Uint8Array): void {
  if (!isDiscussion(layout)) return;
  const { blocks, hints, headline } = layout;
  const bodies = nearest(layout, ({ index }) => (hints[index] & POST_BODY) !== 0);
  const names = bodies.map(({ attributes }) => attributes.class?.trim().split(/\s/, 1)[0]);
  const keptLengths = new Map<string | undefined, number>();
  for (const [block, name] of names.entries())
    keptLengths.set(name, (keptLengths.get(name) ?? 0) + kept[block] * blocks[block].text.length);
  const [postName] = [...keptLengths].reduce((most, other) => (other[1] > most[1] ? other : most));
  if (postName === undefined) return;
  for (const [block, name] of names.entries())
    if (name === postName && bodies[block].first > headline && blocks[block].linked < 0.5) kept[block] = 1;
}
