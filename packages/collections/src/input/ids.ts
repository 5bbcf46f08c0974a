const WHITE_SPACE = /[\s\p{Cc}]/gu;

/**
 * Runs and qrels are split at white space, so inside an id it is written as in a URL: `my page` becomes `my%20page`.
 * Documents, topics and qrels all pass through here, and so still match.
 */
export function spacelessId(id: string): string {
  return id.trim().replace(WHITE_SPACE, encodeURIComponent);
}

/** SMART and early TREC files pad numbers in one place and not in another. */
export function unpadded(id: string): string {
  return id.replace(/^0+(?=\d+$)/, '');
}
