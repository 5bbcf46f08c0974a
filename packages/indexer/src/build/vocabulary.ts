import type { Analyzer } from '../analysis/analyzer.js';
import { ByteWriter, HASH_SEED, hashByte, slotOf } from '../segment/bytes.js';

const SEPARATOR = 0;
const JOINER = 1;
const WORD = 2;

/** What each byte can be to the tokenizer. A joiner, such as the dot in 3.5, never starts or ends a word. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (byte > 127 || /\w/.test(character)) return WORD;
  return ".,:;'".includes(character) ? JOINER : SEPARATOR;
});

/** Longer chunks, such as clauses of Chinese, hardly ever repeat. */
const LONGEST_CACHED = 96;

// A slot of the cache is three numbers.
const HASH = 0;
const CHUNK = 1;
const TERMS = 2;
const SLOT = 3;

/**
 * Numbers a segment's terms from 1, and turns UTF-8 into those numbers. It cuts text into chunks at bytes that no
 * word can hold, and remembers each chunk's terms, so the analyzer sees each distinct chunk once.
 */
export class Vocabulary {
  readonly terms: string[] = [''];
  /** The term of each normalised word, or 0 for a stop word. */
  readonly words = new Map<string, number>();
  /** How many chunks are remembered. */
  size = 0;

  private readonly numbers = new Map<string, number>();
  /** Open addressing. CHUNK is 1 + an offset in `chunks`; TERMS is a term, 0, or minus an offset in `lists`. */
  private slots = new Int32Array(SLOT << 14);
  /** For each chunk, its length in one byte and then its bytes. */
  private readonly chunks = new ByteWriter();
  /** For each chunk with several terms, those terms and then 0. */
  private readonly lists: number[] = [0];

  constructor(private readonly analyzer: Analyzer) {}

  /** The hottest loop of indexing: it makes no string for a chunk that it has met. */
  scan(bytes: Buffer, from: number, to: number): number[] {
    const found: number[] = [];
    for (let at = from; at < to; ) {
      if (KINDS[bytes[at]] !== WORD) {
        at++;
        continue;
      }
      const start = at;
      let end = at;
      let hash = HASH_SEED;
      for (let running = hash; at < to; at++) {
        const byte = bytes[at];
        const kind = KINDS[byte];
        if (kind === SEPARATOR) break;
        running = hashByte(running, byte);
        if (kind === WORD) {
          hash = running;
          end = at + 1;
        }
      }
      if (end - start > LONGEST_CACHED) {
        this.analyze(bytes.toString('utf8', start, end), found);
        continue;
      }
      const terms = this.recall(bytes, start, end, hash);
      if (terms > 0) found.push(terms);
      else if (terms < 0) for (let i = -terms; this.lists[i] !== 0; i++) found.push(this.lists[i]);
    }
    return found;
  }

  /** Adds the terms of a text to `found`. */
  analyze(text: string, found: number[] = []): number[] {
    for (const word of this.analyzer.words(text)) {
      const term = this.words.get(word) ?? this.addWord(word);
      if (term !== 0) found.push(term);
    }
    return found;
  }

  private addWord(word: string): number {
    const term = this.analyzer.termOf(word);
    let number = term === undefined ? 0 : this.numbers.get(term);
    if (number === undefined) {
      number = this.terms.push(term!) - 1;
      this.numbers.set(term!, number);
    }
    this.words.set(word, number);
    return number;
  }

  private recall(bytes: Buffer, start: number, end: number, hash: number): number {
    const { slots } = this;
    const known = this.chunks.buffer;
    const mask = slots.length / SLOT - 1;
    const length = end - start;
    for (let slot = slotOf(hash, mask); ; slot = (slot + 1) & mask) {
      const chunk = slots[slot * SLOT + CHUNK];
      if (chunk === 0) return this.remember(bytes, start, end, hash, slot);
      if (slots[slot * SLOT + HASH] !== hash || known[chunk - 1] !== length) continue;
      let same = 0;
      while (same < length && known[chunk + same] === bytes[start + same]) same++;
      if (same === length) return slots[slot * SLOT + TERMS];
    }
  }

  private remember(bytes: Buffer, start: number, end: number, hash: number, slot: number): number {
    const found = this.analyze(bytes.toString('utf8', start, end));
    const terms = found.length > 1 ? -this.lists.length : (found[0] ?? 0);
    if (found.length > 1) this.lists.push(...found, 0);
    this.chunks.varint(end - start);
    this.slots[slot * SLOT + HASH] = hash;
    this.slots[slot * SLOT + CHUNK] = this.chunks.length;
    this.slots[slot * SLOT + TERMS] = terms;
    this.chunks.append(bytes, start, end);
    if (++this.size * 2 * SLOT > this.slots.length) this.grow();
    return terms;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length / SLOT - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + CHUNK] === 0) continue;
      let slot = slotOf(old[from + HASH], mask);
      while (slots[slot * SLOT + CHUNK] !== 0) slot = (slot + 1) & mask;
      for (let i = 0; i < SLOT; i++) slots[slot * SLOT + i] = old[from + i];
    }
    this.slots = slots;
  }
}
