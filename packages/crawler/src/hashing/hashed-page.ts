import type { PageContent } from '@qrawl/extract';
import { withoutRoute } from '../urls/routes.js';
import { hashLines, LINE_END } from './words.js';

/** A page's words as hashes, which the rules for traps and for duplicates both read. */
export interface HashedPage {
  text: Int32Array;
  /** One line for each link to a page. */
  linkTexts: Int32Array;
  /** It has so few words that it is there for its pictures, links or scripts. */
  isShort: boolean;
  /** The targets, as written, of the links whose words are in the text. On a short page, those of all links. */
  targets: string[];
}

/** A judgment: about one sentence. */
const CAPTION_WORDS = 20;

/** A Bloom filter of a text's words, one bit for each. A `Set` would cost more than all other work on them. */
const filter = new Int32Array(2 ** 13);
const slotOf = (word: number) => word >>> 19;
const bitOf = (word: number) => 1 << (word >>> 14);

/** For each of `lines`, whether it has words and all are in `text`. A rare false yes can only keep two copies apart. */
function findLines(lines: Int32Array, text: Int32Array): boolean[] {
  filter.fill(0);
  for (let at = 0; at < text.length; at++) filter[slotOf(text[at])] |= bitOf(text[at]);
  const found: boolean[] = [];
  let words = 0;
  let missing = 0;
  for (const word of lines) {
    if (word === LINE_END) {
      found.push(words > 0 && missing === 0);
      words = missing = 0;
    } else {
      words++;
      if (!(filter[slotOf(word)] & bitOf(word))) missing++;
    }
  }
  return found;
}

function hasFewWords(text: Int32Array): boolean {
  let words = 0;
  return !text.some((word) => word !== LINE_END && ++words >= CAPTION_WORDS);
}

export function hashPage(content: PageContent): HashedPage {
  const text = hashLines(content.text);
  const links = content.links.filter(({ kind }) => kind === 'page');
  // A link's text never has a line break.
  const linkTexts = hashLines(links.map((link) => link.text).join('\n'));
  const isShort = hasFewWords(text);
  const isInText = findLines(linkTexts, text);
  const targets = links.filter((_, at) => isShort || isInText[at]).map(({ href }) => withoutRoute(href));
  return { text, linkTexts, isShort, targets: [...new Set(targets)] };
}
