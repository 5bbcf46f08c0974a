import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cached } from '../folder.js';
import { readRecords, writeNumbered } from './lines.js';
import { splitWords } from './pages.js';
import { cutPassages } from './passages.js';

const PREFIXES = ['', 'ba', 'ko', 'mu', 'ne', 'pi', 'ra', 'su', 'to', 'vi'];
/** A word is rare if it occurs this often or less. */
const RARE = 3;
const RESPELT_SHARE = 0.5;
/** Words by which each copy's passages start later than the last copy's, so that no two are equal. */
const SHIFT = 6;

interface Corpus {
  vocabulary: string[];
  counts: number[];
  /** The whole text, as positions in the vocabulary. */
  tokens: number[];
}

function readCorpus(texts: string[]): Corpus {
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const tokens: number[] = [];
  for (const text of texts) {
    for (const word of splitWords(text)) {
      if (!ids.has(word)) ids.set(word, counts.push(0) - 1);
      const id = ids.get(word)!;
      counts[id]++;
      tokens.push(id);
    }
  }
  return { vocabulary: [...ids.keys()], counts, tokens };
}

/** The corpus with some of its rare words made new. They change at the front, where a stemmer will not undo it. */
function* respelt({ vocabulary, counts, tokens }: Corpus, copy: number): Generator<string> {
  const random = xoroshiro128plus(copy + 1);
  const words = vocabulary.map((word, id) =>
    counts[id] <= RARE && uniformFloat64(random) < RESPELT_SHARE ? word.replace(/(?=\p{L})/u, PREFIXES[copy]) : word,
  );
  for (let at = 0; at < tokens.length; at++) yield words[tokens[(at + copy * SHIFT) % tokens.length]];
}

/** Ten times as many passages, whose vocabulary grows as a real collection's does. */
export function tenfold(name: string, passages: string): Promise<string> {
  return cached(name, (path) => {
    const corpus = readCorpus(readRecords(passages).map(({ text }) => text));
    const copies = PREFIXES.map((_, copy) => respelt(corpus, copy));
    writeNumbered(path, 'p', cutPassages(copies, Infinity));
  });
}
