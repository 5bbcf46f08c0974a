// Applies a model's formula to every posting of a term. Search and explanation both read the result.
import { InputError } from '@qrawl/errors';
import { type Field, type IndexReader, sumOf, unitePostings } from '@qrawl/indexer';
import type {
  CollectionStatistics,
  FieldMatch,
  FieldModel,
  FieldStatistics,
  Model,
  SimpleModel,
  TermStatistics,
} from '../define/model.js';
import type { Params } from '../define/params.js';
import { DocList } from './doc-list.js';
import { snap, UNITS } from './grid.js';
import { termList } from './term-lists.js';
import { type WindowBounds, windowBounds } from './windows.js';

/** A model with its parameters set. `name` is for messages. */
export interface BoundModel {
  /** Not built in, so its scale is checked. */
  isCustom?: boolean;
  name: string;
  model: Model;
  params: Params;
  /** Given where the index is only a shard. */
  whole?: WholeCollection;
}

/** `fields` is there for a model that reads fields apart. */
export type CountedTerm = TermStatistics & { fields?: FieldStatistics[] };

/** The statistics that a shard scores with, in place of its own. */
export interface WholeCollection extends Pick<IndexReader, 'documents' | 'fields' | 'tokens'> {
  term(text: string, field?: Field): CountedTerm;
}

export interface ScoredList extends WindowBounds {
  list: DocList;
  frequencies: Uint32Array;
  term: TermStatistics;
  /** In units of the grid. */
  scores: Float64Array;
  /** The k-th best score, for the last k that a search asked. */
  kth: { k: number; score: number };
}

export function collectionStatistics(
  index: Pick<IndexReader, 'documents' | 'tokens'>,
  field?: Field,
): CollectionStatistics {
  const tokens = index.tokens(field);
  return { documents: index.documents, tokens, averageLength: tokens / index.documents };
}

export function formulaError(name: string, where: string, problem: unknown): InputError {
  if (typeof problem === 'number') return new InputError(`The model ${name} gave ${problem} ${where}.`);
  const reason = problem instanceof Error ? problem.message : String(problem);
  return new InputError(`The model ${name} failed ${where}: ${reason}`, { cause: problem });
}

/** A term's postings, and a way to make the function that scores the i-th of them. */
interface Scorable {
  list: DocList;
  frequencies: Uint32Array;
  term: CountedTerm;
  /** Given where a score depends only on the frequency and on this length. */
  lengths?: Uint32Array;
  bind(term: CountedTerm): (i: number) => number;
}

/** Its `term` has this index's own counts. */
export function scorable(index: IndexReader, bound: BoundModel, text: string, field?: Field): Scorable {
  const { model, params, whole = index } = bound;
  return 'weigh' in model
    ? asOneField(index, whole, model, params, text, field)
    : byField(index, whole, model, params, text, field);
}

export function scoreTerm(index: IndexReader, bound: BoundModel, text: string, field?: Field): ScoredList {
  const postings = scorable(index, bound, text, field);
  const { list, frequencies, term: own, bind } = postings;
  const term = bound.whole?.term(text, field) ?? own;
  const scores = new Float64Array(list.docs.length);
  const place = { at: 0 };
  try {
    if (scores.length > 0) fillScores(scores, postings, bind(term), place);
  } catch (problem) {
    throw formulaError(bound.name, `for the term "${text}" in document ${index.id(list.docs[place.at])}`, problem);
  }
  const { starts, most, peak, least } = windowBounds(index.documents, list.docs, scores);
  if (bound.isCustom && peak === 0 && least === 0 && scores.length > 0) checkScale(bound.name, text, bind(term)(0));
  return { list, frequencies, term, scores, starts, most, peak, least, kth: { k: 0, score: 0 } };
}

/** A term whose every score rounds to 0 would quietly leave documents in the order of their ids. */
function checkScale(name: string, text: string, first: number): void {
  if (first === 0) return;
  throw new InputError(
    `The model ${name} gave ${first} for the term "${text}", and scores have nine decimals: multiply its formula by a constant.`,
  );
}

/** The scores of one term, by frequency from 1 to 4 and length below 512. NaN is a score not yet worked out. */
const known = new Float64Array(4 * 512);
const LEAST_REMEMBERED = 200;

/** A long list repeats a few hundred pairs of frequency and length, and the formula sees each pair once. */
function fillScores(
  scores: Float64Array,
  { list: { docs }, frequencies, lengths }: Scorable,
  scoreAt: (i: number) => number,
  place: { at: number },
): void {
  const keys = scores.length < LEAST_REMEMBERED ? undefined : lengths;
  const table = keys ? known.fill(Number.NaN) : known;
  for (let i = 0; i < scores.length; i++) {
    const key = keys && frequencies[i] <= 4 ? keys[docs[i]] * 4 + frequencies[i] - 1 : table.length;
    let score = key < table.length ? table[key] : Number.NaN;
    if (Number.isNaN(score)) {
      place.at = i;
      score = snap(scoreAt(i) * UNITS);
      if (!Number.isFinite(score)) throw score;
      if (key < table.length) table[key] = score;
    }
    scores[i] = score;
  }
}

type Collection = Omit<WholeCollection, 'term'>;

function asOneField(
  index: IndexReader,
  whole: Collection,
  model: SimpleModel<Params>,
  params: Params,
  text: string,
  field?: Field,
): Scorable {
  const { list, frequencies, cf } = termList(index, text, field);
  const { docs } = list;
  const lengths = index.lengths(field);
  function bind(term: CountedTerm): (i: number) => number {
    const score = model.weigh(params, collectionStatistics(whole, field), term);
    return (i) => score(frequencies[i], lengths[docs[i]]);
  }
  return { list, frequencies, term: { text, df: docs.length, cf }, lengths, bind };
}

function byField(
  index: IndexReader,
  whole: Collection,
  model: FieldModel<Params>,
  params: Params,
  text: string,
  only?: Field,
): Scorable {
  const names = (only ? [only] : (model.fields?.(params) ?? whole.fields)).filter((name) =>
    whole.fields.includes(name),
  );
  const lists = names.map((name) => termList(index, text, name));
  const postings = lists.map(({ list, frequencies }) => ({ docs: list.docs, frequencies }));
  const { docs, frequencies } = postings.reduce(unitePostings, {
    docs: new Uint32Array(0),
    frequencies: new Uint32Array(0),
  });
  const fields = names.map((name, f) => ({
    name,
    df: postings[f].docs.length,
    cf: lists[f].cf,
    ...fieldSizes(index, name),
  }));
  const term = { text, df: docs.length, cf: lists.reduce((sum, { cf }) => sum + cf, 0), fields };
  const lengths = names.map((name) => index.lengths(name));
  const distinct = names.map((name) => index.distinctTerms(name));

  function bind(counted: CountedTerm): (i: number) => number {
    const score = model.weighFields(params, collectionStatistics(whole), { fields, ...counted });
    const matches = names.map((): FieldMatch => ({ tf: 0, length: 0, distinct: 0 }));
    const cursors = new Uint32Array(names.length);
    return (i) => {
      const doc = docs[i];
      for (let f = 0; f < matches.length; f++) {
        const isHere = cursors[f] < postings[f].docs.length && postings[f].docs[cursors[f]] === doc;
        matches[f].tf = isHere ? postings[f].frequencies[cursors[f]++] : 0;
        matches[f].length = lengths[f][doc];
        matches[f].distinct = distinct[f][doc];
      }
      return score(matches);
    };
  }
  return { list: lists.find(({ list }) => list.docs === docs)?.list ?? new DocList(docs), frequencies, term, bind };
}

export function fieldSizes(index: IndexReader, name: Field): Omit<FieldStatistics, 'name' | 'df' | 'cf'> {
  return {
    tokens: index.tokens(name),
    averageLength: index.tokens(name) / index.documents,
    averageDistinct: index.once(`average distinct ${name}`, () => sumOf(index.distinctTerms(name)) / index.documents),
  };
}
