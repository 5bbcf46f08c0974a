import { FIELDS, type Field } from '@qrawl/indexer';

/** One word or phrase of a typed query, with its operators. */
export interface Clause {
  text: string;
  /** Where `text` starts in the query. */
  start: number;
  need: 'may' | 'must' | 'must not';
  match: 'words' | 'phrase' | 'prefix' | 'fuzzy' | 'site';
  field?: Field;
  /** For `word~2`. */
  edits?: number;
  weight: number;
}

// A sign counts only before a word or a quote, so that `--force` and `a - b` are plain text.
const CLAUSE = new RegExp(
  String.raw`(?<sign>[+-](?=[\p{L}\p{N}"]))?(?:(?<field>site|${FIELDS.join('|')}):(?=[^\s:]))?` +
    String.raw`(?:"(?<phrase>[^"]*)"|(?<word>[^\s"]+?)(?<mark>\*|~[0-2]?)?)(?:\^(?<weight>\d{1,6}(?:\.\d+)?|\.\d+))?(?=[\s"]|$|(?<="))`,
  'dgiu',
);

/** Reads a query's operators. Where they make no sense, as with an open quote or only exclusions, all is plain words. */
export function parseClauses(query: string): Clause[] {
  const plain: Clause[] = [{ text: query, start: 0, need: 'may', match: 'words', weight: 1 }];
  const text = query.replace(/[“”„]/g, '"');
  if (!/[-+:"*~^]/.test(text) || text.split('"').length % 2 === 0) return plain;

  const clauses = [...text.matchAll(CLAUSE)].map(({ groups, indices }): Clause => {
    const { sign, phrase, word, mark, weight } = groups!;
    const field = groups!.field?.toLowerCase();
    let match: Clause['match'] = phrase === undefined ? 'words' : 'phrase';
    if (mark) match = mark === '*' ? 'prefix' : 'fuzzy';
    if (field === 'site') match = 'site';
    const isRequired = sign === '+' || match === 'phrase' || match === 'site';
    return {
      text: phrase ?? word,
      start: (indices!.groups!.phrase ?? indices!.groups!.word)[0],
      need: sign === '-' ? 'must not' : isRequired ? 'must' : 'may',
      match,
      field: FIELDS.find((name) => name === field),
      edits: mark?.[1] ? Number(mark[1]) : undefined,
      weight: Number(weight ?? 1),
    };
  });
  return clauses.some(({ need }) => need !== 'must not') ? clauses : plain;
}
