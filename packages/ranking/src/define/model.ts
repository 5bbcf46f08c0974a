import type { Field } from '@qrawl/indexer';
import type { Definition, Params, Widened } from './params.js';

/** Over title and text as one field, or over the field that a query term names. */
export interface CollectionStatistics {
  documents: number;
  tokens: number;
  averageLength: number;
}

export interface TermStatistics {
  /** The term, as analysed. */
  text: string;
  /** The documents that hold it. */
  df: number;
  /** Its occurrences in the collection. */
  cf: number;
}

/** One term in one field. */
export interface FieldStatistics extends Omit<TermStatistics, 'text'> {
  name: Field;
  tokens: number;
  averageLength: number;
  /** The mean number of distinct terms. */
  averageDistinct: number;
}

/** One term in one field of one document. The objects are reused from call to call. */
export interface FieldMatch {
  tf: number;
  length: number;
  /** The number of distinct terms in the field. */
  distinct: number;
}

export interface WeightedTerm extends TermStatistics {
  /** Its weight in the query, such as how often it was typed. */
  weight: number;
}

interface ModelBase<P extends Params> extends Definition<P> {
  /**
   * An optional last step for each document, from the sum over its terms, its length and how many distinct query terms
   * it matched. A model that has one scores every matching document; return undefined where it is not needed.
   */
  finish?(
    params: Widened<P>,
    collection: CollectionStatistics,
    query: WeightedTerm[],
  ): ((sum: number, length: number, matched: number) => number) | undefined;
}

export interface SimpleModel<P extends Params> extends ModelBase<P> {
  /** Called once for each term. What it returns scores the term in a document, and is multiplied by the term's weight. */
  weigh(
    params: Widened<P>,
    collection: CollectionStatistics,
    term: TermStatistics,
  ): (tf: number, length: number) => number;
}

export interface FieldModel<P extends Params> extends ModelBase<P> {
  /** The fields to read. Default: all that the index has. */
  fields?(params: Widened<P>): readonly Field[];
  /** As `weigh`, by field. `term.df` counts documents with the term in any field; `matches` lines up with `term.fields`. */
  weighFields(
    params: Widened<P>,
    collection: CollectionStatistics,
    term: TermStatistics & { fields: FieldStatistics[] },
  ): (matches: readonly FieldMatch[]) => number;
}

export type Model<P extends Params = Params> = SimpleModel<P> | FieldModel<P>;

/** A ranking formula: a document's score is the sum over the query terms that it holds. */
export function defineModel<P extends Params = Record<never, never>>(model: SimpleModel<P>): SimpleModel<P>;
export function defineModel<P extends Params = Record<never, never>>(model: FieldModel<P>): FieldModel<P>;
export function defineModel<P extends Params>(model: Model<P>): Model<P> {
  return model;
}
