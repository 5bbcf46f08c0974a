import type { IndexReader } from '@qrawl/indexer';
import { LRUCache } from 'lru-cache';
import { COUNT, NOT_NEGATIVE } from '../define/params.js';
import { defineStage } from '../define/stage.js';
import { rarityWeights } from '../query/rarity.js';
import { feedbackHits } from './feedback.js';
import { topDepth, withExtras } from './rescore.js';

const OPENING_CHARACTERS = 100;
const REMEMBERED_LINES = 300_000;

/** The distinct terms at the start of each line of a document's text, filed under the first of them. */
type Openings = Map<string, string[][]>;

function openingsOf(index: IndexReader, doc: number): Openings {
  const remembered = index.once(openingsOf, () => new LRUCache<number, Openings>({ maxSize: REMEMBERED_LINES }));
  let openings = remembered.get(doc);
  if (!openings) {
    openings = new Map();
    const lines = new Set(
      index
        .document(doc)
        .text.split('\n')
        .map((line) => line.slice(0, OPENING_CHARACTERS)),
    );
    for (const line of lines) {
      const terms = [...new Set(index.analyzer.terms(line))];
      if (openings.has(terms[0])) openings.get(terms[0])!.push(terms);
      else openings.set(terms[0], [terms]);
    }
    remembered.set(doc, openings, { size: lines.size });
  }
  return openings;
}

export default defineStage({
  summary: 'Favours pages with a paragraph, heading or row that opens with the query, as a definition does',
  params: { weight: 0.2, docs: 20 },
  limits: { weight: NOT_NEGATIVE, docs: COUNT },
  depth: topDepth,
  prepare:
    ({ weight, docs }, { index }) =>
    (input) => {
      const weights = rarityWeights(index, input.query);
      const worth = (line: string[]): number => line.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
      return withExtras(input.hits, feedbackHits(input, docs), ({ doc }) => {
        const openings = openingsOf(index, doc);
        let best = 0;
        for (const term of weights.keys())
          for (const line of openings.get(term) ?? []) best = Math.max(best, worth(line));
        return weight * best;
      });
    },
});
