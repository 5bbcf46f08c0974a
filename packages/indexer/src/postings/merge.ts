// A build ends by merging its segments' postings into one store, so that a search finds a term once and reads its
// postings in one stretch, however many segments there are. The store is a LevelDB of streams (segment/pages.ts):
//
//   postings          each term's runs. A run is its source's number and its length, as varints, and then the term's
//                     postings in that source (segment/postings.ts)
//   postings.offsets  where each term's runs start, as doubles
//   sources           JSON: for each source, a segment's name and one of its fields
//   terms, ...        the dictionary (dictionary.ts)
//   terms.df, .cf     each term's documents, and as doubles its occurrences, over title and text
//   words, .offsets   the unstemmed words, each with a line feed
//   words.terms       each word's term
//   SEGMENT.terms     the store's number for each of the term numbers in that segment's forward index
import { join } from 'node:path';
import type { Field } from '../document.js';
import { ByteReader, ByteWriter, copyBytes, varintLength, withRoom, writeVarint } from '../segment/bytes.js';
import { PageWriter } from '../segment/pages.js';
import { BUCKETS, readBucket, readSpillContents, removeSpill, type SpillContents } from '../segment/spill.js';
import { type Room, StringTable } from '../segment/string-table.js';
import { writeDictionary } from './dictionary.js';

export type Source = [segment: string, field: Field];

interface Input extends SpillContents {
  name: string;
  folder: string;
  firstSource: number;
  /** The store's number for each of the segment's terms. */
  numbers: Uint32Array;
}

/** A run is noted as four numbers: its term, its source, and where its postings start and end. */
const RUN = 4;

/** A table's text starts no larger than this, and grows if it must. */
const MOST_RESERVED = 1 << 30;

function together(rooms: Room[]): Room {
  const bytes = rooms.reduce((sum, room) => sum + room.bytes, 0);
  return { strings: rooms.reduce((sum, room) => sum + room.strings, 0), bytes: Math.min(bytes, MOST_RESERVED) };
}

class Merger {
  readonly terms: StringTable;
  readonly words: StringTable;
  // These have room for every segment's terms or words to be different.
  readonly df: Uint32Array;
  readonly cf: Float64Array;
  readonly offsets: Float64Array;
  readonly termOfWord: Uint32Array;
  /** One bucket of every segment. */
  private readonly input = new ByteWriter();
  private readonly output = new ByteWriter();
  private runs: Uint32Array = new Uint32Array(0);
  private runCount = 0;

  constructor(private readonly inputs: Input[]) {
    const terms = together(inputs.map((input) => input.terms));
    const words = together(inputs.map((input) => input.words));
    this.terms = new StringTable(terms);
    this.words = new StringTable(words);
    this.df = new Uint32Array(terms.strings);
    this.cf = new Float64Array(terms.strings);
    this.offsets = new Float64Array(terms.strings + 1);
    this.termOfWord = new Uint32Array(words.strings);
  }

  /** Gives the bucket's part of the stream of postings. It is good until the next call. */
  mergeBucket(bucket: number): Buffer {
    const { input, inputs } = this;
    input.length = this.runCount = 0;
    const firstTerm = this.terms.count;
    for (const segment of inputs) {
      const start = input.length;
      readBucket(segment.folder, segment.buckets[bucket], input);
      const reader = new ByteReader(input.bytes(), start);
      this.readTerms(reader, segment);
      this.readWords(reader, segment);
    }
    // No other bucket has these terms or words.
    this.terms.seal();
    this.words.seal();
    return this.joinRuns(firstTerm);
  }

  private readTerms(reader: ByteReader, { fields, firstSource, numbers }: Input): void {
    const { df, cf } = this;
    const count = reader.varint();
    const runs = withRoom(this.runs, RUN * (this.runCount + count * fields.length));
    this.runs = runs;
    for (let i = 0; i < count; i++) {
      const term = this.terms.numberOf(reader.bytes, reader.skipString(), reader.at);
      numbers[reader.varint()] = term;
      df[term] += reader.varint();
      cf[term] += reader.varint();
      for (let field = 0; field < fields.length; field++) {
        const start = reader.skipString();
        if (start === reader.at) continue;
        const run = RUN * this.runCount++;
        runs[run] = term;
        runs[run + 1] = firstSource + field;
        runs[run + 2] = start;
        runs[run + 3] = reader.at;
      }
    }
  }

  private readWords(reader: ByteReader, { numbers }: Input): void {
    while (!reader.isDone) {
      const word = this.words.numberOf(reader.bytes, reader.skipString(), reader.at);
      this.termOfWord[word] = numbers[reader.varint()];
    }
  }

  /** Puts the runs in order of their terms, by counting. */
  private joinRuns(firstTerm: number): Buffer {
    const { runs, output, offsets } = this;
    const places = new Uint32Array(this.terms.count - firstTerm + 1);
    for (let run = 0; run < RUN * this.runCount; run += RUN) {
      const length = runs[run + 3] - runs[run + 2];
      places[runs[run] - firstTerm + 1] += varintLength(runs[run + 1]) + varintLength(length) + length;
    }
    for (let term = 1; term < places.length; term++) {
      places[term] += places[term - 1];
      offsets[firstTerm + term] = offsets[firstTerm] + places[term];
    }
    output.length = 0;
    output.reserve(places.at(-1)!);
    output.length = places.at(-1)!;
    for (let run = 0; run < RUN * this.runCount; run += RUN) {
      const term = runs[run] - firstTerm;
      const afterSource = writeVarint(output.buffer, places[term], runs[run + 1]);
      const afterLength = writeVarint(output.buffer, afterSource, runs[run + 3] - runs[run + 2]);
      places[term] = copyBytes(this.input.buffer, runs[run + 2], runs[run + 3], output.buffer, afterLength);
    }
    return output.bytes();
  }
}

/** Writes the store `name` in an index's folder, from the spills of these segments, and removes the spills. */
export async function mergePostings(indexFolder: string, name: string, segments: string[]): Promise<void> {
  const sources: Source[] = [];
  const inputs = segments.map((segment): Input => {
    const folder = join(indexFolder, segment);
    const contents = readSpillContents(folder);
    const firstSource = sources.length;
    for (const field of contents.fields) sources.push([segment, field]);
    return { ...contents, name: segment, folder, firstSource, numbers: new Uint32Array(contents.terms.strings) };
  });
  const merger = new Merger(inputs);
  // Postings hardly shrink, and searches read them faster as they are.
  const pages = new PageWriter(join(indexFolder, name), { compression: false });
  try {
    for (let bucket = 0; bucket < BUCKETS; bucket++) await pages.append('postings', merger.mergeBucket(bucket));
    const { count } = merger.terms;
    await pages.append('postings.offsets', merger.offsets.subarray(0, count + 1));
    await pages.append('sources', Buffer.from(JSON.stringify(sources)));
    await writeDictionary(pages, merger.terms.strings());
    await pages.append('terms.df', merger.df.subarray(0, count));
    await pages.append('terms.cf', merger.cf.subarray(0, count));
    const words = merger.words.strings();
    await pages.append('words', words.bytes);
    await pages.append('words.offsets', words.offsets);
    await pages.append('words.terms', merger.termOfWord.subarray(0, merger.words.count));
    for (const { name, numbers } of inputs) await pages.append(`${name}.terms`, numbers);
    await pages.close();
  } catch (error) {
    await pages.abandon();
    throw error;
  }
  for (const { folder } of inputs) removeSpill(folder);
}
