import { readTerms } from '../segment/dictionary.js';
import type { ForwardIndex } from './forward.js';
import type { Numbering, Part } from './numbering.js';

/**
 * Every term of the index under one numbering, for work that goes from documents to terms: feedback and similarity.
 * The numbers depend on how the index was split into segments, so results must not depend on their order.
 */
export class Lexicon {
  readonly terms: string[];
  /** Documents with the term in their title or text. */
  readonly df: Uint32Array;
  /** Occurrences in titles and texts. */
  readonly cf: Float64Array;
  /** For each segment but the first, whose numbers are kept: the number here of each of its terms. */
  private readonly renumbered = new Map<Part, Uint32Array>();

  constructor(
    private readonly numbering: Numbering,
    private readonly forward: ForwardIndex,
  ) {
    const [first, ...others] = numbering.parts;
    const terms = readTerms(first.segment.pages);
    const numbers = new Map<string, number>();
    if (others.length > 0) for (let number = 0; number < terms.length; number++) numbers.set(terms[number], number);
    for (const part of others) {
      const own = readTerms(part.segment.pages);
      const renumbered = new Uint32Array(own.length);
      for (let local = 0; local < own.length; local++) {
        renumbered[local] = numbers.get(own[local]) ?? terms.length;
        if (renumbered[local] === terms.length) numbers.set(own[local], terms.push(own[local]) - 1);
      }
      this.renumbered.set(part, renumbered);
    }
    this.terms = terms;
    this.df = new Uint32Array(terms.length);
    this.cf = new Float64Array(terms.length);
    for (const part of numbering.parts) this.count(part);
  }

  /** The terms of a document's title and text, in order. */
  termsOf(doc: number): number[] {
    const part = this.numbering.partOf(doc);
    return this.renumber(part, this.forward.tokens(part, doc));
  }

  private renumber(part: Part, tokens: Uint32Array): number[] {
    const renumbered = this.renumbered.get(part);
    const terms = new Array<number>(tokens.length);
    for (let i = 0; i < tokens.length; i++) terms[i] = renumbered ? renumbered[tokens[i]] : tokens[i];
    return terms;
  }

  private count(part: Part): void {
    const renumbered = this.renumbered.get(part);
    const df = part.segment.pages.stream('terms.df').numbers();
    const cf = part.segment.pages.stream('terms.cf').numbers();
    for (let local = 0; local < df.length; local++) {
      const term = renumbered ? renumbered[local] : local;
      this.df[term] += df[local];
      this.cf[term] += cf[local];
    }
    part.numbers?.forEach((doc, local) => {
      if (doc >= 0) return;
      const replaced = this.renumber(part, part.segment.forward(local));
      for (const term of replaced) this.cf[term]--;
      for (const term of new Set(replaced)) this.df[term]--;
    });
  }
}
