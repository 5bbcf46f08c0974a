// The thresholds here are judgments, made with the labelled pages and the manuals of docs/extraction.md in view.
import { type Box, Within } from '../box.js';
import { Hint } from './hints.js';
import { isMainLandmark, type PageLayout } from './layout.js';
import { holds, type Span } from './totals.js';

const BOILERPLATE_ROLES = new Set(['alertdialog', 'contentinfo', 'dialog', 'listbox', 'menu', 'menubar', 'search']);
const CONSENT_WORDS =
  /consent|accept|agree|privacy|policy|tracking|datenschutz|akzept|acepta|aceit|accett|\buses? cookies|\b(?:usa|verwend|nutz|utili[sz]|gebruik|använd)\w{0,6} (?:\w{1,5} )?cookies/i;
/** The classes by which Bootstrap, Tailwind and WordPress hide text from the eye. `md:not-sr-only` shows it again. */
const FOR_SCREEN_READERS = /^(?!.*not-sr-only)(?:.*\s)?(?:sr-only|visually-?hidden|screen-reader-text)(?:$|\s)/;
const NOTICE_WORDS = /\b(?:we|(?:web)?site) uses? cookies\b/i;
const SKIP_WORDS =
  /^(?:skip|jump)(?: to:? (?:the )?)? ?(?:main|content|navigation|search|primary|footer|sidebar|menu)/i;
/** In characters. */
const LONGEST_NOTICE = 500;
const LONGEST_SKIP_LINKS = 100;
/** A page's footer is followed by no more than this many blocks; one further up belongs to a post or a quotation. */
const MOST_AFTER_FOOTER = 10;
/** Navigation that is more than this share of the main landmark's text is the page's table of contents. */
const CONTENTS_SHARE = 0.75;
/** How much of an element is searched for words about consent. */
const CONSENT_SAMPLE = { blocks: 8, characters: 1000 };

/** Whether an element is beyond doubt part of the site and not of the page: a menu, a dialog, a cookie notice. */
export function isObviousBoilerplate(layout: PageLayout, box: Box): boolean {
  const { blocks, headline } = layout;
  const { tag, attributes } = box;
  const hints = layout.hints[box.index];
  if (tag.name === 'select') return true;
  if (hints & Hint.offscreen && FOR_SCREEN_READERS.test(attributes.class ?? '')) return !holds(box, headline);
  if (box.parent!.tag.name === 'body' && tag.name === 'div' && isUnnamedNotice(layout, box)) return true;
  if ((hints === 0 && attributes.role === undefined) || tag.layout !== 'block') return false;
  const isWholePage = box.end - box.first === blocks.length;
  if (holds(box, headline) || isWholePage || isMainLandmark(box)) return false;
  if (tag.name === 'dialog' || BOILERPLATE_ROLES.has(attributes.role ?? '')) return true;
  if (tag.name === 'footer') return box.end >= blocks.length - MOST_AFTER_FOOTER && !isQuotation(box.parent!);
  if (tag.name === 'nav' || attributes.role === 'navigation') return !isContents(layout, box);
  return Boolean(hints & Hint.consent) && mentionsConsent(layout, box);
}

/** Lines of links that let a keyboard or a screen reader pass over the menus. */
export function skipLinks({ blocks }: PageLayout): Span[] {
  const spans: Span[] = [];
  blocks.forEach(({ text, linked, within }, first) => {
    if (linked < 0.5 || text.length > LONGEST_SKIP_LINKS || within & Within.heading) return;
    if (within & Within.skipLink || SKIP_WORDS.test(text)) spans.push({ first, end: first + 1 });
  });
  return spans;
}

function isUnnamedNotice({ blocks, length, headline }: PageLayout, box: Box): boolean {
  return length.in(box) < LONGEST_NOTICE && !holds(box, headline) && NOTICE_WORDS.test(blocks[box.first].text);
}

function isQuotation({ tag }: Box): boolean {
  return tag.name === 'blockquote' || tag.name === 'figure';
}

/** A table of contents is named so, or is most of what stands with the page's heading in its main landmark. */
function isContents({ hints, length, headline }: PageLayout, box: Box): boolean {
  const parent = box.parent!;
  if (hints[box.index] & Hint.contents) return true;
  return (
    (isMainLandmark(parent) || parent.tag.name === 'article') &&
    holds(parent, headline) &&
    length.in(box) > length.in(parent) * CONTENTS_SHARE
  );
}

/** A recipe for cookies is not a cookie notice. */
function mentionsConsent({ blocks }: PageLayout, { first, end }: Box): boolean {
  const sample = blocks.slice(first, Math.min(end, first + CONSENT_SAMPLE.blocks));
  return sample.some(({ text }) => CONSENT_WORDS.test(text.slice(0, CONSENT_SAMPLE.characters)));
}
