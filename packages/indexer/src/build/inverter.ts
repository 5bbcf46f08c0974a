import MiniSearch from 'minisearch';
import { FIELDS, type Field } from '../document.js';
import { withRoom } from '../segment/bytes.js';
import { CHAIN_LINK, DOC, FREQUENCY, NEXT } from '../segment/postings.js';

/** A document whose fields are already term numbers. */
export type NumberedDocument = { id: number } & Partial<Record<Field, number[]>>;

/** Is lent one term's postings in one field, as the chain that starts at `first`. */
export type TakePostings = (term: number, field: number, chains: Uint32Array, first: number) => void;

/**
 * Stands in for MiniSearch's tree of terms, with its map of fields for each and its map of frequencies for each of
 * those. MiniSearch uses each map at once and keeps none, so one of each, moved to the term and field, will do.
 */
class PostingsTable {
  private chains: Uint32Array = new Uint32Array(1 << 16);
  private length = CHAIN_LINK;
  /** For each field and term, the last link of its chain, or 0. */
  private readonly lasts: Uint32Array[] = FIELDS.map(() => new Uint32Array(0));
  /** For each chain: its term, its field and its first link. */
  private readonly begun: number[] = [];
  private term = 0;
  private field = 0;

  private readonly fieldMap = {
    get: (field: number): PostingsTable => {
      this.field = field;
      if (this.term >= this.lasts[field].length) this.lasts[field] = withRoom(this.lasts[field], this.term + 1);
      return this;
    },
  };

  fetch(term: number): { get(field: number): PostingsTable } {
    this.term = term;
    return this.fieldMap;
  }

  /** Documents come in order, so only the last of a chain can come again. */
  get(doc: number): number {
    const last = this.lasts[this.field][this.term];
    return this.chains[last + DOC] === doc ? this.chains[last + FREQUENCY] : 0;
  }

  set(doc: number, frequency: number): void {
    const lasts = this.lasts[this.field];
    if (frequency === 1) {
      const link = this.length;
      this.length += CHAIN_LINK;
      if (this.length > this.chains.length) this.chains = withRoom(this.chains, this.length);
      if (lasts[this.term] === 0) this.begun.push(this.term, this.field, link);
      else this.chains[lasts[this.term] + NEXT] = link;
      this.chains[link + DOC] = doc;
      this.chains[link + NEXT] = 0;
      lasts[this.term] = link;
    }
    this.chains[lasts[this.term] + FREQUENCY] = frequency;
  }

  drain(take: TakePostings): void {
    const { begun } = this;
    for (let i = 0; i < begun.length; i += 3) {
      take(begun[i], begun[i + 1], this.chains, begun[i + 2]);
      this.lasts[begun[i + 1]][begun[i]] = 0;
    }
    begun.length = 0;
    this.length = CHAIN_LINK;
  }
}

const unchanged = (value: unknown): never => value as never;

/**
 * MiniSearch, inverting one batch at a time. Its hooks pass term numbers through where it expects strings, and it
 * fills typed arrays in place of its tree of maps, which would be a third of the cost of indexing. A field is one
 * token that `processTerm` expands to all its terms, so that MiniSearch builds no set of them to count.
 */
export class Inverter extends MiniSearch<NumberedDocument> {
  private readonly table = new PostingsTable();

  constructor() {
    super({ fields: [...FIELDS], stringifyField: unchanged, tokenize: (terms) => [terms], processTerm: unchanged });
    this._index = this.table as never;
  }

  /** Hands over the batch's postings and starts a new batch. */
  drain(take: TakePostings): void {
    this.table.drain(take);
    this.removeAll();
    this._index = this.table as never;
  }
}
