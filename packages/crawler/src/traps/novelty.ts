import { hashLines, mix } from '../hashing/words.js';
import type { Features } from './features.js';
import type { SeenHashes } from './seen-hashes.js';

/** What a page adds to its site. The higher, the less. */
export const Novelty = {
  /** It has a line, link text or picture that the site has not had. */
  fresh: 0,
  /** Only its numbers, or its choice of lines, are new: it may be a day's figures, or a counter. */
  varied: 1,
  /** The site has had all of it. */
  barren: 2,
} as const;
export type Novelty = (typeof Novelty)[keyof typeof Novelty];

/** Notes a page's features. For a barren page it also gives the hash of the text that the page repeats. */
export function judgeNovelty(
  seen: SeenHashes,
  host: string,
  { text, maskedText, lines, labels, addresses }: Features,
): { novelty: Novelty; repeatedText?: number } {
  const salt = hashLines(host).reduce((sum, word) => mix(sum + word), 0);
  // A text of one line has that line's hash, so `mix` keeps the two apart.
  const [isNewText, isNewMaskedText] = [text, ~maskedText].map((hash) => seen.addAll(salt, [mix(hash)]));
  const [hasNewLine, hasNewLabel, hasNewAddress] = [lines, labels, addresses].map((hashes) =>
    seen.addAll(salt, hashes),
  );
  // Each URL takes other words out of a known text, which does not make its lines new.
  if ((isNewText && hasNewLine) || hasNewLabel) return { novelty: Novelty.fresh };
  if (hasNewAddress || (isNewText && isNewMaskedText)) return { novelty: Novelty.varied };
  return { novelty: Novelty.barren, repeatedText: isNewText ? maskedText : text };
}
