// Prefixes and misspellings are matched against words as they were written, not their stems. The words are scanned:
// that is several times faster than building a radix tree of them would be, unless a process asks dozens of times.
import type { IndexReader } from '@qrawl/indexer';
import { distance } from 'fastest-levenshtein';

export interface SimilarWord {
  word: string;
  term: string;
  edits: number;
}

/** One word for each term: the nearest, then the shortest, then the first in order. */
function byTerm(index: IndexReader, words: { word: string; edits: number }[]): SimilarWord[] {
  const terms = new Map<string, SimilarWord>();
  words.sort((a, b) => a.edits - b.edits || a.word.length - b.word.length || (a.word < b.word ? -1 : 1));
  for (const { word, edits } of words) {
    const term = index.analyzer.termOf(word);
    if (term !== undefined && !terms.has(term)) terms.set(term, { word, term, edits });
  }
  return [...terms.values()];
}

export function wordsWithPrefix(index: IndexReader, prefix: string): SimilarWord[] {
  const words = index.words().filter((word) => word.startsWith(prefix));
  return byTerm(
    index,
    words.map((word) => ({ word, edits: word === prefix ? 0 : 1 })),
  );
}

function usualEdits({ length }: string): number {
  if (length < 3) return 0;
  return length < 6 ? 1 : 2;
}

/** Words within some edits of `typed`, where swapping two neighbouring letters is one edit. */
export function wordsNear(index: IndexReader, typed: string, most = usualEdits(typed)): SimilarWord[] {
  const swaps = new Set(
    Array.from(
      { length: Math.min(typed.length - 1, 64) },
      (_, i) => typed.slice(0, i) + typed[i + 1] + typed[i] + typed.slice(i + 2),
    ),
  );
  const near: { word: string; edits: number }[] = [];
  for (const word of index.words()) {
    if (Math.abs(word.length - typed.length) > most) continue;
    let edits = distance(typed, word);
    if (edits === 2 && swaps.has(word)) edits = 1;
    if (edits <= most) near.push({ word, edits });
  }
  return byTerm(index, near);
}
