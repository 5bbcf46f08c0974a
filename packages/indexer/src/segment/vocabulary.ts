import type { Analyzer } from '../analysis/analyzer.js';
import { ByteWriter } from './bytes.js';
import { ChunkTable, UNKNOWN } from './chunk-table.js';
import { Chunks, KEY_BYTES } from './chunks.js';
import { NumberList } from './number-list.js';
import { StringTable } from './string-table.js';

/** Longer chunks, such as clauses of Chinese, hardly ever repeat. */
const LONGEST_REMEMBERED = 96;

/**
 * Numbers a segment's terms from 1, and turns UTF-8 into those numbers. It remembers the terms of each chunk
 * (chunks.ts) as one number: its only term, 0 for none, or minus a place in `lists`.
 */
export class Vocabulary {
  /** Term 0 is the empty string. */
  readonly terms: StringTable = new StringTable();
  /** The normalised words. */
  readonly words: StringTable = new StringTable();
  /** The term of each word, or 0 for a stop word. */
  readonly termOfWord: NumberList = new NumberList();

  private readonly chunks = new Chunks();
  private readonly known = new ChunkTable();
  /** For each chunk with several terms, those terms and then 0. */
  private readonly lists: number[] = [0];
  /** Room for the terms of the text being scanned. */
  private readonly found: number[] = [];
  /** Room for a text, and for what the cutter reads past its end. */
  private readonly padded = new ByteWriter();

  constructor(private readonly analyzer: Analyzer) {
    this.numberOf('');
  }

  /** The most entries that any of its tables has, which is what a growing vocabulary costs. */
  get size(): number {
    return Math.max(this.known.size, this.words.count, this.terms.count);
  }

  /** `view` shows `bytes`. */
  scan(bytes: Buffer, view: DataView, from: number, to: number): number[] {
    // Chunks are those of qrawl's own tokenizer.
    if (this.analyzer.hasOwnTokenizer) return this.analyze(bytes.toString('utf8', from, to));
    if (to + KEY_BYTES > bytes.length) return this.scanText(bytes.toString('utf8', from, to));
    let count = 0;
    for (let at = from; at < to; ) {
      at = this.chunks.cut(bytes, view, at, to);
      count = this.addTerms(bytes, count);
    }
    return this.found.slice(0, count);
  }

  scanText(text: string): number[] {
    const { padded } = this;
    padded.length = 0;
    padded.text(text);
    padded.reserve(KEY_BYTES);
    return this.scan(padded.buffer, new DataView(padded.buffer.buffer), 0, padded.length);
  }

  analyze(text: string): number[] {
    const found: number[] = [];
    for (const word of this.analyzer.words(text)) {
      const number = this.words.numberOfText(word);
      const term = number < this.termOfWord.length ? this.termOfWord.at(number) : this.addWord(word);
      if (term !== 0) found.push(term);
    }
    return found;
  }

  /** The number of a term that needs no analysis. A new term gets the next one. */
  numberOf(term: string): number {
    return this.terms.numberOfText(term);
  }

  private addWord(word: string): number {
    const term = this.analyzer.termOf(word);
    const number = term === undefined ? 0 : this.numberOf(term);
    this.termOfWord.push(number);
    return number;
  }

  /** Puts the terms of the chunks after the first `before` that were found, and returns how many there are then. */
  private addTerms(bytes: Buffer, before: number): number {
    const { chunks, found, lists } = this;
    const guesses = this.known.guess(chunks);
    let count = before;
    for (let i = 0; i < chunks.count; i++) {
      let terms = guesses[i];
      if (terms === UNKNOWN) terms = this.known.get(chunks, i);
      if (terms >= 0) {
        // A stop word is written over, since a branch on it would often be mispredicted.
        found[count] = terms;
        count += (0 - terms) >>> 31;
      } else if (terms === UNKNOWN) for (const term of this.learn(bytes, i)) found[count++] = term;
      else for (let at = -terms; lists[at] !== 0; at++) found[count++] = lists[at];
    }
    return count;
  }

  private learn(bytes: Buffer, chunk: number): number[] {
    const { chunks } = this;
    const start = chunks.bounds[2 * chunk];
    const end = chunks.bounds[2 * chunk + 1];
    const terms = this.analyze(bytes.toString('utf8', start, end));
    if (end - start > LONGEST_REMEMBERED) return terms;
    this.known.add(chunks, chunk, terms.length > 1 ? terms.length + 1 - this.lists.push(...terms, 0) : (terms[0] ?? 0));
    return terms;
  }
}
