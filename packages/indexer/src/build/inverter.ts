import MiniSearch from 'minisearch';
import { FIELDS, type Field } from '../document.js';

/** A document whose fields are already term numbers. */
export type NumberedDocument = { id: number } & Partial<Record<Field, number[]>>;

/** MiniSearch's postings for one term: field number → document → frequency. */
export type TermPostings = Map<number, Map<number, number>>;

/** Stands in for MiniSearch's radix tree, of which adding a document calls only `fetch`. */
class TermTable {
  private readonly byTerm: (TermPostings | undefined)[] = [];
  private used: number[] = [];

  fetch(term: number, create: () => TermPostings): TermPostings {
    while (this.byTerm.length <= term) this.byTerm.push(undefined);
    let postings = this.byTerm[term];
    if (postings === undefined) {
      postings = create();
      this.byTerm[term] = postings;
      this.used.push(term);
    }
    return postings;
  }

  drain(take: (term: number, postings: TermPostings) => void): void {
    for (const term of this.used) {
      take(term, this.byTerm[term]!);
      this.byTerm[term] = undefined;
    }
    this.used = [];
  }
}

const unchanged = (value: unknown): never => value as never;

/**
 * MiniSearch, inverting one batch at a time. Its hooks pass term numbers through where it expects strings, and an
 * array replaces its radix tree, which saves a walk down the tree for every token. A field is one token that
 * `processTerm` expands to all its terms, so that MiniSearch builds no set of them to count.
 */
export class Inverter extends MiniSearch<NumberedDocument> {
  private readonly table = new TermTable();

  constructor() {
    super({ fields: [...FIELDS], stringifyField: unchanged, tokenize: (terms) => [terms], processTerm: unchanged });
    this._index = this.table as never;
  }

  /** Hands over the batch's postings and starts a new batch. */
  drain(take: (term: number, postings: TermPostings) => void): void {
    this.table.drain(take);
    this.removeAll();
    this._index = this.table as never;
  }
}
