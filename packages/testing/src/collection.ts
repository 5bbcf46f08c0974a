import { createHash } from 'node:crypto';

/** The files of a small made-up collection, the same each time, on which rankers and their settings disagree. */
export function madeUpCollection(topicCount = 24): Record<'documents.jsonl' | 'topics.tsv' | 'qrels.txt', string> {
  let draws = 0;
  const below = (limit: number): number => createHash('md5').update(`${draws++}`).digest().readUInt32LE() % limit;
  const times = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
  const word = (): string => `w${below(1 + below(200))}`;
  const documents = times(300, (i) => ({ id: `d${i}`, title: times(3, word), text: times(5 + below(60), word) }));
  const topics = times(topicCount, (i) => {
    const sources = [...new Set(times(3, () => documents[below(documents.length)]))];
    const judged = sources.map(({ id }, place) => `${i + 1} 0 ${id} ${2 - place}\n`);
    return { line: `${i + 1}\t${sources.flatMap(({ title, text }) => [title[0], text[0]]).join(' ')}\n`, judged };
  });
  return {
    'documents.jsonl': documents
      .map(({ id, title, text }) => `${JSON.stringify({ id, title: title.join(' '), text: text.join(' ') })}\n`)
      .join(''),
    'topics.tsv': topics.map(({ line }) => line).join(''),
    'qrels.txt': topics.flatMap(({ judged }) => judged).join(''),
  };
}
