import { wordStarts } from '../build/cut-passages.js';
import type { Document } from '../document.js';
import type { IndexReader } from './index-reader.js';

/** In id order, all that starts with a document's id and `#` lies together. Other documents' ids may start so too. */
function findPassages(index: IndexReader, doc: number): number[] {
  const order = index.idOrder();
  const prefix = `${index.documentId(doc)}#`;
  const passages: number[] = [];
  function take(rank: number): boolean {
    const id = rank >= 0 && rank < order.length ? index.id(order[rank]) : '';
    if (!id.startsWith(prefix)) return false;
    if (!id.includes('#', prefix.length)) passages[Number(id.slice(prefix.length)) - 1] = order[rank];
    return true;
  }
  for (let rank = index.idRanks[doc]; take(rank); rank--);
  for (let rank = index.idRanks[doc] + 1; take(rank); rank++);
  return passages;
}

/** The numbers of all the passages of the document that passage `doc` is from, in order. A whole document is its own. */
export function passagesOf(index: IndexReader, doc: number): readonly number[] {
  if (!index.manifest.passages) return [doc];
  const known = index.once(passagesOf, () => new Array<number[] | undefined>(index.documents));
  if (!known[doc]) {
    const passages = findPassages(index, doc);
    for (const passage of passages) known[passage] = passages;
  }
  return known[doc]!;
}

/** The number that stands for a whole document: that of its first passage. */
export function firstPassage(index: IndexReader, doc: number): number {
  return index.manifest.passages ? passagesOf(index, doc)[0] : doc;
}

/** The id in the index of what `id` names: a passage if it is that passage's own id, and otherwise a whole document. */
export function ownId(index: IndexReader, id: string): string | undefined {
  const doc = index.resolve(id);
  if (doc === undefined) return undefined;
  return index.id(doc) === id ? id : index.documentId(doc);
}

/** The document that passage `doc` is from, put together again. In any other index, it is `index.document(doc)`. */
export function wholeDocument(index: IndexReader, doc: number): Document {
  const { passages } = index.manifest;
  if (!passages) return index.document(doc);
  const parts = passagesOf(index, doc).map((passage) => index.document(passage));
  const texts = parts.map(({ text }, i) => {
    if (i === parts.length - 1) return text;
    const overlapStart = wordStarts(text)[passages.stride];
    return overlapStart === undefined ? `${text} ` : text.slice(0, overlapStart);
  });
  return { ...parts[0], id: index.documentId(doc), text: texts.join('') };
}
