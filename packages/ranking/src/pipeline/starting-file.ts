import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { InputError } from '@qrawl/errors';
import { formatSpec } from '../syntax/spec.js';

const MODEL = `import { defineModel } from 'qrawl/ranking';

// BM25, to start from. A document's score is the sum of the formula over the query terms that it holds.
export default defineModel({
  params: { k1: 0.9, b: 0.4 },
  // Runs once for each term. collection has documents, tokens and averageLength; term has df and cf.
  weigh({ k1, b }, collection, term) {
    const idf = Math.log(1 + (collection.documents - term.df + 0.5) / (term.df + 0.5));
    // Runs for each document that holds the term.
    return (tf, length) => (idf * tf) / (tf + k1 * (1 - b + (b * length) / collection.averageLength));
  },
});
`;

const STAGE = `import { defineStage } from 'qrawl/ranking';

// Raises the hits that have query terms in their titles.
export default defineStage({
  params: { weight: 0.5 },
  // Runs once.
  prepare({ weight }, { index }) {
    // Runs for each query, and may be async. The hits that it returns are sorted by score.
    return ({ query, hits }) => {
      const inTitle = query.terms.map(({ term }) => new Set(index.postings(term, 'title').docs));
      return hits.map((hit) => ({ ...hit, score: hit.score + weight * inTitle.filter((docs) => docs.has(hit.doc)).length }));
    };
  },
});
`;

/** Writes NAME.ts, and gives a spec that uses it. It never overwrites a file. */
export function writeStartingFile(kind: 'ranker' | 'stage', name: string): { file: string; spec: string } {
  const path = name.endsWith('.ts') ? name : `${name}.ts`;
  const file = isAbsolute(path) || /^\.\.?[/\\]/.test(path) ? path : `./${path}`;
  if (existsSync(file)) throw new InputError(`${file} exists already: choose another name.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, kind === 'stage' ? STAGE : MODEL, { flag: 'wx' });
  const step = formatSpec([{ name: file, params: {}, rankers: [] }]);
  return { file, spec: kind === 'stage' ? `bm25 | ${step}` : step };
}
