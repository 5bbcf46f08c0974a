/** Flags in the low bits of a word's hash. */
export const HAS_DIGIT = 1;
/** One or two digits, as in a day, a month or a time. */
export const SMALL_NUMBER = 2;

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** Spreads the bits of a hash (MurmurHash3's last step). */
export function mix(hash: number): number {
  let bits = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** From Thai to the CJK ideographs, most scripts put no spaces between words, so each character counts as one. */
function standsAlone(code: number): boolean {
  return (code >= 0x0e00 && code < 0x10a0) || (code >= 0x2e80 && code < 0xa000);
}

const scratch = new Int32Array(2 ** 16);

/** Hashes the words of a text, up to `most`. It makes no strings, as every character of every page passes through it. */
export function hashWords(text: string, most = text.length): Int32Array {
  const hashes = most <= scratch.length ? scratch : new Int32Array(most);
  let count = 0;
  let hash = FNV_OFFSET;
  let length = 0;
  let digits = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const isDigit = code >= 48 && code <= 57;
    const isLetter = code < 128 ? (code | 32) >= 97 && (code | 32) <= 122 : code > 0xbf && code >> 7 !== 0x40;
    if (isDigit || isLetter) {
      hash = Math.imul(hash ^ (code | (code < 128 ? 32 : 0)), FNV_PRIME);
      length++;
      if (isDigit) digits++;
      if (code < 0x0e00 || !standsAlone(code)) continue;
    }
    if (length === 0) continue;
    const flags = (digits > 0 ? HAS_DIGIT : 0) | (digits === length && length <= 2 ? SMALL_NUMBER : 0);
    hashes[count++] = (hash << 2) | flags;
    if (count === most) break;
    hash = FNV_OFFSET;
    length = 0;
    digits = 0;
  }
  return hashes.slice(0, count);
}
