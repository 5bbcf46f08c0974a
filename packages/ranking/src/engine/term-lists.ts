import { type Field, type IndexReader, sumOf } from '@qrawl/indexer';
import { LRUCache } from 'lru-cache';
import { DocList } from './doc-list.js';

/** Decoded and scored postings of one open index, over all its rankers, stay within this. */
const CACHE_BYTES = 384 << 20;

/** What an entry costs beside its numbers. */
const ENTRY_BYTES = 600;

export interface TermList {
  list: DocList;
  frequencies: Uint32Array;
  cf: number;
}

/** Looks in the index's cache of postings, or makes the entry. It is reckoned at 12 bytes a posting. */
export function cached<Entry extends { list: DocList }>(index: IndexReader, key: string, make: () => Entry): Entry {
  const cache = index.once(cached, () => new LRUCache<string, { list: DocList }>({ maxSize: CACHE_BYTES }));
  let entry = cache.get(key);
  if (!entry) {
    entry = make();
    cache.set(key, entry, { size: ENTRY_BYTES + entry.list.docs.length * 12 });
  }
  return entry as Entry;
}

/** A term's postings, decoded once for every model and setting. */
export function termList(index: IndexReader, term: string, field?: Field): TermList {
  return cached(index, `${field ?? ''} ${term}`, () => {
    const { docs, frequencies } = index.postings(term, field);
    return { list: new DocList(docs), frequencies, cf: sumOf(frequencies) };
  });
}

export function documentFrequency(index: IndexReader, term: string, field?: Field): number {
  return termList(index, term, field).list.docs.length;
}
