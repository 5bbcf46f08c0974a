const LOOSE_SPACE = /\s{2,}|[^\S ]/g;

/** Trims a text, and makes each run of white space in it one space. */
export function squeezed(text: string): string {
  return text.trim().replace(LOOSE_SPACE, ' ');
}

export function isBlank(text: string): boolean {
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > 0x20) return false;
  return true;
}
