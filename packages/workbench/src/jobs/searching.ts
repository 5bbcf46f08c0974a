import { loadJudging } from '@qrawl/experiments';
import type { Document, IndexReader } from '@qrawl/indexer';
import {
  highlight,
  plainQuery,
  type SearchOptions,
  type SearchResult,
  type Span,
  search,
  typedQuery,
} from '@qrawl/ranking';
import { Refusal } from '../refusal.js';
import type { Context } from './context.js';

const COMPLETIONS = 6;
const SHORTEST_PREFIX = 2;
const MOST_HIGHLIGHTS = 2000;

export async function searchJob(
  context: Context,
  { q, ranker, ...options }: SearchOptions & { q: string; ranker: string },
): Promise<SearchResult> {
  return search(await context.ranker(ranker), q, options);
}

export interface Suggestions {
  /** The query with its last word completed, commonest first. */
  completions: string[];
  /** Whether that word is not yet one that the index has. */
  isPartial: boolean;
}

function documentFrequencies(index: IndexReader): Map<string, number> {
  return index.once(documentFrequencies, () => {
    const { terms, df } = index.lexicon();
    return new Map(terms.map((term, number) => [term, df[number]]));
  });
}

export function suggest({ index }: Context, { q }: { q: string }): Suggestions {
  const typed = q.slice(-64).match(/[\p{L}\p{M}\p{N}_]+$/u)?.[0] ?? '';
  const [prefix = '', ...more] = index.analyzer.words(typed);
  if (prefix.length < SHORTEST_PREFIX || more.length > 0) return { completions: [], isPartial: false };
  const df = documentFrequencies(index);
  const ownTerm = index.analyzer.termOf(prefix);
  const shortest = new Map<string, string>();
  for (const word of index.words()) {
    const term = word.startsWith(prefix) ? index.analyzer.termOf(word) : undefined;
    if (term === undefined || term === ownTerm || !df.get(term)) continue;
    if (word.length < (shortest.get(term)?.length ?? Infinity)) shortest.set(term, word);
  }
  const completions = [...shortest]
    .sort(([a], [b]) => df.get(b)! - df.get(a)! || (a < b ? -1 : 1))
    .slice(0, COMPLETIONS)
    .map(([, word]) => q.slice(0, -typed.length) + word);
  return { completions, isPartial: ownTerm !== undefined && !df.get(ownTerm) };
}

export interface ShownText extends Document {
  /** Goes back with a grade, as what the judge saw. */
  hash: string;
  highlights: Span[];
  titleHighlights: Span[];
}

export async function showDocument(
  { index }: Context,
  { id, q = '', words }: { id: string; q?: string; words?: string },
): Promise<ShownText> {
  const doc = index.resolve(id);
  if (doc === undefined) throw new Refusal(404, `The index has no document "${id}".`);
  const document = index.document(doc);
  const { terms } = words === undefined ? typedQuery(index, q) : plainQuery(index, words);
  const weights = new Map(terms.map(({ term }) => [term, 1]));
  const spans = (text = ''): Span[] => highlight(index.analyzer, text, weights).slice(0, MOST_HIGHLIGHTS);
  const hash = (await loadJudging()).textHash(document);
  return { ...document, hash, highlights: spans(document.text), titleHighlights: spans(document.title) };
}
