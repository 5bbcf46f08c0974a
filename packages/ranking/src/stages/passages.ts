// From passages back to documents, in the three ways of Dai and Callan (2019). A document's hit has the document's
// id and the number of its first passage.
import { InputError } from '@qrawl/errors';
import { firstPassage, type IndexReader, passagesOf } from '@qrawl/indexer';
import { restricted } from '../define/query.js';
import { defineStage, depthFor, type Hit, type Rank, type Request, type Stage } from '../define/stage.js';
import { sortHits } from '../engine/order.js';

/** How many times deeper each new look at the passages goes. A judgment: two looks nearly always find enough. */
const DEEPENING = 4;

function joiningStage(name: string, summary: string, join: (index: IndexReader, before: Rank) => Rank): Stage {
  return defineStage({
    summary,
    place: 'around',
    unit: 'documents',
    prepare(_, { index, before }) {
      if (!index.manifest.passages)
        throw new InputError(`${name} needs an index of passages: build one with qrawl index --passages 200:100.`);
      const rank = join(index, before!);
      return ({ query, request }) => rank(query, request);
    },
  });
}

/** Hits of passages by their document's number. Each group keeps the hits' order. */
function byDocument(index: IndexReader, hits: Hit[]): Map<number, Hit[]> {
  const groups = new Map<number, Hit[]>();
  for (const hit of hits) {
    const doc = firstPassage(index, hit.doc);
    if (groups.has(doc)) groups.get(doc)!.push(hit);
    else groups.set(doc, [hit]);
  }
  return groups;
}

/** The first hit of each document. */
function bestOfEach(index: IndexReader, hits: Hit[]): Hit[] {
  const seen = new Set<number>();
  return hits.filter((hit) => {
    const doc = firstPassage(index, hit.doc);
    const isFirst = !seen.has(doc);
    seen.add(doc);
    return isFirst;
  });
}

function documentHit(index: IndexReader, passage: Hit): Hit {
  const doc = firstPassage(index, passage.doc);
  return { ...passage, id: index.documentId(doc), doc, passage: passage.doc };
}

const allPassages = (index: IndexReader, docs: Iterable<number>): number[] =>
  [...docs].flatMap((doc) => passagesOf(index, doc));

/** Looks ever deeper until it has k documents that no unseen passage could tie with. */
function bestPassages(index: IndexReader, before: Rank): Rank {
  return async (typed, { k, include, explain }) => {
    const passages = include && allPassages(index, include);
    for (let depth = k * DEEPENING; ; depth *= DEEPENING) {
      const { query, hits } = await before(typed, { k: depth, include: passages, explain });
      const best = bestOfEach(index, hits);
      const isComplete = k === 0 || hits.length < depth || depth >= index.documents;
      const ranked = hits.length > depth ? bestOfEach(index, hits.slice(0, depth)) : best;
      const isEnough = isComplete || (ranked.length >= k && ranked[k - 1].score > hits[depth - 1].score);
      if (isEnough) return { query, hits: best.map((hit) => documentHit(index, hit)) };
    }
  };
}

function onlyFirstPassages(index: IndexReader, before: Rank): Rank {
  const isFirst = index.once(onlyFirstPassages, () =>
    Uint8Array.from({ length: index.documents }, (_, doc) => (index.id(doc).endsWith('#1') ? 1 : 0)),
  );
  return async (typed, request) => {
    const { query, hits } = await before(restricted(typed, isFirst), request);
    return { query: { ...query, allowed: typed.allowed }, hits: hits.map((hit) => documentHit(index, hit)) };
  };
}

function summedHit(index: IndexReader, passages: Hit[], explain: Request['explain']): Hit {
  const score = passages.reduce((sum, passage) => sum + passage.score, 0);
  const shares = explain ? passages.flatMap(({ id, score: value }) => (value ? { label: id, value } : [])) : undefined;
  return { ...documentHit(index, passages[0]), score, shares };
}

/** The documents are those with the best passages, as deep as any reranker looks. All their passages count. */
function summedPassages(index: IndexReader, before: Rank): Rank {
  const best = bestPassages(index, before);
  return async (typed, { k, include = [], explain }) => {
    const depth = k > 0 ? depthFor(k) : 0;
    const found = depth > 0 ? (await best(typed, { k: depth })).hits : [];
    const docs = new Set([
      ...sortHits(index, found)
        .slice(0, depth)
        .map(({ doc }) => doc),
      ...include,
    ]);
    const { query, hits } = await before(typed, { k: 0, include: allPassages(index, docs) });
    return { query, hits: [...byDocument(index, hits).values()].map((group) => summedHit(index, group, explain)) };
  };
}

export const maxp: Stage = joiningStage('maxp', 'Gives documents for passages: each scores as its best', bestPassages);
export const firstp: Stage = joiningStage(
  'firstp',
  'The same, but each scores as its first passage',
  onlyFirstPassages,
);
export const sump: Stage = joiningStage('sump', 'The same, but each scores the sum of its passages', summedPassages);
