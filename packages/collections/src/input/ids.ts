import { Byte } from './byte.js';

const WHITE_SPACE = /[\s\p{Cc}]/gu;

export function isPlainAscii(id: string): boolean {
  for (let i = 0; i < id.length; i++) {
    if (id.charCodeAt(i) <= Byte.Space || id.charCodeAt(i) > Byte.LastAscii) return false;
  }
  return true;
}

/**
 * Runs and qrels are split at white space, so inside an id it is written as in a URL: `my page` becomes `my%20page`.
 * Documents, topics and qrels all pass through here, and so still match.
 */
export function spacelessId(id: string): string {
  if (isPlainAscii(id)) return id;
  return id.trim().replace(WHITE_SPACE, encodeURIComponent);
}

/** SMART and early TREC files pad numbers in one place and not in another. */
export function unpadded(id: string): string {
  return id.replace(/^0+(?=\d+$)/, '');
}
