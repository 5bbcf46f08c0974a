import MiniSearch from 'minisearch';
import { FIELDS, type Field } from '../document.js';

/** A document whose fields are already term numbers. Its own number is under `id`, which no field is called. */
export type NumberedDocument = Record<Field, number | number[]>;

/** One term's frequency in each document that has it in one field, in the order in which they were added. */
type Frequencies = Map<number, number>;

type TakePostings = (term: number, field: number, frequencies: Frequencies) => void;

/** What MiniSearch keeps under a term: its frequencies by the number of the field. */
type Fields = Map<number, Frequencies | undefined>;

/**
 * A hash map in place of MiniSearch's radix tree, which serves prefix and fuzzy search and is of no use to a build.
 * It holds one batch's terms, and so stays in the processor's cache.
 */
class TermMap {
  private count = 0;
  /** Open addressing. A slot is a term, and then its place in `values` plus 1, or else 0. */
  private slots = new Int32Array(2 << 14);
  /** In order of arrival. Each is emptied after a batch, and serves again in the next. */
  private readonly values: Fields[] = [];
  private readonly terms: number[] = [];

  fetch(term: number, create: () => Fields): Fields {
    const slot = this.slotOf(term);
    const place = this.slots[slot + 1];
    return place === 0 ? this.add(term, slot, create) : this.values[place - 1];
  }

  drain(fields: number[], take: TakePostings): void {
    const { values, terms, count } = this;
    for (let i = 0; i < count; i++) {
      for (const field of fields) {
        const frequencies = values[i].get(field);
        if (!frequencies) continue;
        take(terms[i], field, frequencies);
        values[i].set(field, undefined);
      }
    }
    this.slots.fill(0);
    this.count = 0;
  }

  private slotOf(term: number): number {
    const { slots } = this;
    let slot = (Math.imul(term, 0x9e3779b1) >>> (Math.clz32(slots.length) + 2)) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== term) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private add(term: number, slot: number, create: () => Fields): Fields {
    const { values, terms } = this;
    if (this.count === values.length) values.push(create());
    terms[this.count++] = term;
    this.slots[slot] = term;
    this.slots[slot + 1] = this.count;
    if (this.count * 4 > this.slots.length) this.grow();
    return values[this.count - 1];
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    for (let i = 0; i < this.count; i++) this.slots.set([this.terms[i], i + 1], this.slotOf(this.terms[i]));
  }
}

const unchanged = (value: unknown): never => value as never;

/**
 * MiniSearch, inverting one batch at a time into its own maps of fields and frequencies. Its hooks pass term numbers
 * through where it expects strings. A field is one token that `processTerm` expands to all its terms, which spares
 * MiniSearch a set of them for a length that we do not read.
 */
export class Inverter extends MiniSearch<NumberedDocument> {
  private readonly terms = new TermMap();

  constructor(fields: readonly Field[] = FIELDS) {
    super({ fields: [...fields], stringifyField: unchanged, tokenize: (terms) => [terms], processTerm: unchanged });
    this._index = this.terms as never;
  }

  /** Hands over the batch's postings, whose documents count from 0 in the order added, and starts a new batch. */
  drain(take: TakePostings): void {
    const usedFields = Object.values(this._fieldIds).filter((field) => this._avgFieldLength[field] !== undefined);
    this.terms.drain(usedFields, take);
    this.removeAll();
    this._index = this.terms as never;
  }
}
