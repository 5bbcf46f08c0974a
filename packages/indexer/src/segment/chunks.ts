// Text is cut into chunks at bytes that no word can hold, so that the analyzer need see each distinct chunk only once.
// These are the hottest loops of indexing, and they make no strings.

const SEPARATOR = 0;
const JOINER = 1;
const WORD = 2;

/** What each byte can be to the tokenizer. A joiner, such as the dot in 3.5, never starts or ends a word. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (byte > 127 || /\w/.test(character)) return WORD;
  return ".,:;'".includes(character) ? JOINER : SEPARATOR;
});

/** A key is three numbers. The cutter reads this many bytes at a time, and so may read as far past a text's end. */
export const KEY_BYTES = 12;
/** For each length from 0 to 12, what keeps that many bytes of three numbers. */
const MASKS = Int32Array.from({ length: (KEY_BYTES + 1) * 3 }, (_, i) => {
  const bytes = Math.min(4, Math.max(0, Math.floor(i / 3) - (i % 3) * 4));
  return 2 ** (8 * bytes) - 1;
});

/** Enough that looking them up together overlaps the cache misses. */
export const MOST_CHUNKS = 256;

/** How many of a number's four bytes, from the lowest, are ASCII letters. */
function leadingLetters(bytes: number): number {
  const lower = (bytes | 0x20202020) & 0x7f7f7f7f;
  // A byte's high bit is set by the first sum from `a` on, and by the second after `z`.
  const others = ~((lower + 0x1f1f1f1f) & ~(lower + 0x05050505) & ~bytes) & 0x80808080;
  return (32 - Math.clz32(~others & (others - 1))) >> 3;
}

/** How many of 12 bytes are letters in a row. A loop's end would be mispredicted at every word. */
function lettersIn(a: number, b: number, c: number): number {
  const inA = leadingLetters(a);
  const inB = leadingLetters(b);
  return inA + (inA >> 2) * (inB + (inB >> 2) * leadingLetters(c));
}

function stir(value: number, factor: number, shift: number): number {
  const product = Math.imul(value, factor);
  return product ^ (product >>> shift);
}

/** Some consecutive chunks of a text. */
export class Chunks {
  count = 0;
  /** Where each starts and ends. */
  readonly bounds: Int32Array = new Int32Array(2 * MOST_CHUNKS);
  /**
   * Three numbers for each, of which the first is never 0. They are a short chunk's bytes, padded with zeros, or 88 bits
   * of a long one's hash. Among a million long chunks, two share a key less than once in 10^14 times.
   */
  readonly keys: Int32Array = new Int32Array(3 * MOST_CHUNKS);

  /** Takes the next chunks, and returns where to go on. `view` shows `bytes`, which run `KEY_BYTES` past `to`. */
  cut(bytes: Uint8Array, view: DataView, from: number, to: number): number {
    const { bounds, keys } = this;
    const kinds = KINDS;
    const masks = MASKS;
    let count = 0;
    let at = from;
    while (at < to && count < MOST_CHUNKS) {
      const start = at++;
      if (kinds[bytes[start]] !== WORD) continue;
      const a = view.getInt32(start, true);
      const b = view.getInt32(start + 4, true);
      const c = view.getInt32(start + 8, true);
      at = Math.min(to, Math.max(at, start + lettersIn(a, b, c)));
      while (at < to && kinds[bytes[at]] !== SEPARATOR) at++;
      let end = at++;
      while (kinds[bytes[end - 1]] === JOINER) end--;
      bounds[2 * count] = start;
      bounds[2 * count + 1] = end;
      if (end - start > KEY_BYTES) this.hash(view, start, end, 3 * count);
      else {
        const mask = (end - start) * 3;
        keys[3 * count] = a & masks[mask];
        keys[3 * count + 1] = b & masks[mask + 1];
        keys[3 * count + 2] = c & masks[mask + 2];
      }
      count++;
    }
    this.count = count;
    return at;
  }

  private hash(view: DataView, start: number, end: number, key: number): void {
    let a = end - start;
    let b = 0x3c6ef372;
    let c = 0x510e527f;
    for (let at = start; at < end; at += 4) {
      const word = view.getInt32(Math.min(at, end - 4), true);
      a = stir((a + c) ^ word, 0x85ebca6b | 0, 15);
      b = stir((b + a) ^ word, 0x27d4eb2f, 13);
      c = stir((c + b) ^ word, 0x9e3779b1 | 0, 16);
    }
    // No short chunk starts with the byte 1.
    this.keys[key] = (a << 8) | 1;
    this.keys[key + 1] = b;
    this.keys[key + 2] = c;
  }
}
