const LOOSE_SPACE = /\s{2,}|[^\S ]/g;

/** Trims a text, and makes each run of white space in it one space. */
export function squeezed(text: string): string {
  return text.trim().replace(LOOSE_SPACE, ' ');
}
