// The streams of a segment. Documents are numbered from 0, and "X.offsets" says where each one's part of X starts.
//
//   records, .offsets         the stored documents (record.ts)
//   ids, .offsets             their ids again, side by side
//   forward, .offsets         each document's term numbers in order, as varints, field after field
//   sequence                  each document's place in the input; of two with one id, the later counts
//   hashes                    the CRC-32 of each record
//   FIELD.lengths, .distinct  each document's tokens and distinct terms; absent if no document has the field
//   fields                    JSON: the names of the fields that hold any term, in the order that `forward` has them
//   metadata, .keys           the values that filters read (metadata.ts)
//   PRIOR                     a double for each document; absent outside crawls
//   aliases                   JSON pairs of an alias and its document
//
// Its terms and postings go to a spill (spill.ts), and from there to the build's postings store. A sparse vector is a
// field there, with scaled weights for frequencies.
import { crc32 } from 'node:zlib';
import type { Analyzer } from '../analysis/analyzer.js';
import { FIELDS, type Field, PRIORS, VECTOR, WEIGHT_SCALE } from '../document.js';
import { wordsOfAddress } from './address.js';
import { ByteWriter } from './bytes.js';
import { Inverter, type NumberedDocument } from './inverter.js';
import { MetadataWriter } from './metadata.js';
import { NumberList } from './number-list.js';
import { PageWriter } from './pages.js';
import { countTogether } from './postings.js';
import { PostingsWriter } from './postings-writer.js';
import { EXTRAS_PART, type Extras, ID_PART, RecordCursor } from './record.js';
import { writeSpill } from './spill.js';
import { Vocabulary } from './vocabulary.js';

const ADDRESS = FIELDS.indexOf('url');

/**
 * MiniSearch's maps for this many tokens are garbage before V8 would copy them out of its young generation. Measured
 * on passages, inverting 50,000 tokens at a time costs half as much again.
 */
const TOKENS_PER_BATCH = 8000;

/** Proximity reads a few dozen bytes of each of a thousand hits, and a page is read whole. This is LevelDB's own block size. */
const FORWARD_PAGE = 4096;

interface FieldWriter {
  name: Field;
  postings: PostingsWriter;
  lengths: NumberList;
}

/** `documents` is how many came before the first that has the field. */
function fieldWriter(name: Field, documents = 0): FieldWriter {
  return { name, postings: new PostingsWriter(), lengths: new NumberList(documents) };
}

export class SegmentWriter {
  documents = 0;
  /** The size of the stored documents. */
  bytes = 0;

  private readonly pages: PageWriter;
  private readonly vocabulary: Vocabulary;
  private inverter = new Inverter();
  private readonly ids = new ByteWriter();
  /** A piece for each call of `add`, since one buffer would be copied as it grew. */
  private readonly forward: Buffer[] = [];
  private forwardBytes = 0;
  private readonly forwardPiece = new ByteWriter();
  private readonly columns = {
    'records.offsets': new NumberList(1),
    'ids.offsets': new NumberList(1),
    'forward.offsets': new NumberList(1),
    sequence: new NumberList(),
    hashes: new NumberList(),
  };
  /** The standard fields, then the user's own as they are met. */
  private readonly fields = FIELDS.map((name) => fieldWriter(name));
  private readonly vectors = new PostingsWriter();
  private readonly metadata = new MetadataWriter();
  private readonly links = new Map<number, Pick<Extras, 'aliases' | 'priors'>>();

  constructor(
    private readonly folder: string,
    analyzer: Analyzer,
  ) {
    this.pages = new PageWriter(folder);
    this.vocabulary = new Vocabulary(analyzer);
  }

  get words(): number {
    return this.vocabulary.size;
  }

  /** Adds records, of which the first is the input's document number `firstSequence`. */
  async add(records: Buffer, firstSequence: number): Promise<void> {
    // Analysing all the records before inverting any keeps each step's tables in the processor's cache.
    const analyzed: NumberedDocument[] = [];
    for (const record = new RecordCursor(records); record.next(); this.documents++) {
      const extras = record.has(EXTRAS_PART) ? record.extras() : undefined;
      if (extras) this.addExtras(extras);
      const sequence = firstSequence + analyzed.length;
      analyzed.push(this.analyze(record, extras?.fields));
      this.describe(record, sequence);
    }
    this.invert(analyzed);
    this.forward.push(Buffer.from(this.forwardPiece.bytes()));
    this.forwardBytes += this.forwardPiece.length;
    this.forwardPiece.length = 0;
    this.bytes += records.length;
    await this.pages.append('records', records);
  }

  /** Has MiniSearch invert the latest documents a batch at a time, and moves its postings to the fields' writers. */
  private invert(analyzed: NumberedDocument[]): void {
    const { fields, inverter, documents } = this;
    for (const { postings } of fields) postings.reserve(documents);
    for (let doc = documents - analyzed.length, next = 0; doc < documents; ) {
      const firstDoc = doc;
      for (let tokens = 0; doc < documents && tokens < TOKENS_PER_BATCH; doc++) {
        inverter.add(analyzed[next++]);
        for (const { lengths } of fields) tokens += lengths.at(doc);
      }
      inverter.drain((term, field, frequencies) => {
        const { postings } = fields[field];
        for (const [inBatch, frequency] of frequencies) postings.add(term, firstDoc + inBatch, frequency);
      });
    }
  }

  private addExtras({ aliases, priors, fields = {}, metadata, vector }: Extras): void {
    for (const name of Object.keys(fields)) if (!this.fields.some((field) => field.name === name)) this.addField(name);
    if (vector) this.addVector(vector);
    if (metadata) this.metadata.add(this.documents, metadata);
    if (aliases || priors) this.links.set(this.documents, { aliases, priors });
  }

  /** MiniSearch is told its fields when it is made, so a new field starts a new one. */
  private addField(name: Field): void {
    this.fields.push(fieldWriter(name, this.documents));
    this.inverter = new Inverter(this.fields.map((field) => field.name));
  }

  private addVector(vector: Record<string, number>): void {
    this.vectors.reserve(this.documents + 1);
    for (const [term, weight] of Object.entries(vector)) {
      const scaled = Math.round(weight * WEIGHT_SCALE);
      if (scaled > 0) this.vectors.add(this.vocabulary.numberOf(term), this.documents, scaled);
    }
  }

  /** Turns a record into term numbers, and notes their order and count. */
  private analyze(record: RecordCursor, ownFields?: Extras['fields']): NumberedDocument {
    const { fields, forwardPiece } = this;
    const document: NumberedDocument = { id: this.documents };
    for (let field = 0; field < fields.length; field++) {
      const { name, lengths } = fields[field];
      const terms = field < FIELDS.length ? this.standardTerms(record, field) : this.ownTerms(ownFields?.[name]);
      lengths.push(terms?.length ?? 0);
      if (!terms) continue;
      document[name] = terms;
      forwardPiece.varints(terms);
    }
    return document;
  }

  private standardTerms(record: RecordCursor, field: number): number[] | undefined {
    if (!record.has(field)) return undefined;
    if (field === ADDRESS) return this.vocabulary.analyze(wordsOfAddress(record.text(field)));
    return this.vocabulary.scan(record.bytes, record.view, record.starts[field], record.ends[field]);
  }

  private ownTerms(text?: string): number[] | undefined {
    return text ? this.vocabulary.scanText(text) : undefined;
  }

  private describe(record: RecordCursor, sequence: number): void {
    const { columns } = this;
    this.ids.append(record.bytes, record.starts[ID_PART], record.ends[ID_PART]);
    columns['records.offsets'].push(this.bytes + record.end);
    columns['ids.offsets'].push(this.ids.length);
    columns['forward.offsets'].push(this.forwardBytes + this.forwardPiece.length);
    columns.sequence.push(sequence);
    columns.hashes.push(crc32(record.bytes.subarray(record.start, record.end)));
  }

  async close(): Promise<void> {
    const { pages } = this;
    await pages.append('ids', this.ids.bytes());
    for (const piece of this.forward.splice(0)) await pages.append('forward', piece, FORWARD_PAGE);
    for (const [name, column] of Object.entries(this.columns)) await pages.append(name, column.all());
    await this.writeLengths();
    await this.writeLinks();
    await this.metadata.write(pages);
    await pages.close();
    this.writePostings();
  }

  private async writeLengths(): Promise<void> {
    const { pages, documents } = this;
    const fields = this.fields.filter(({ postings }) => !postings.isEmpty);
    await pages.append('fields', Buffer.from(JSON.stringify(fields.map(({ name }) => name))));
    for (const { name, postings, lengths } of fields) {
      await pages.append(`${name}.lengths`, lengths.all());
      await pages.append(`${name}.distinct`, postings.distinct.subarray(0, documents));
    }
  }

  private writePostings(): void {
    const { documents, vectors } = this;
    const { terms, words, termOfWord } = this.vocabulary;
    const all = [...this.fields, { name: VECTOR, postings: vectors }].map(({ name, postings }) => ({
      name,
      postings: postings.finish(terms.count),
    }));
    const [title, text] = ['title', 'text'].map((wanted) => all.find(({ name }) => name === wanted)!.postings);
    writeSpill(this.folder, {
      terms: terms.strings(),
      words: words.strings(),
      termOfWord: termOfWord.all(),
      fields: all.filter(({ postings }) => postings.bytes.length > 0),
      ...countTogether(title, text, documents),
    });
  }

  private async writeLinks(): Promise<void> {
    const extras = [...this.links];
    const aliases = extras.flatMap(([doc, { aliases = [] }]) => aliases.map((alias) => [alias, doc]));
    await this.pages.append('aliases', Buffer.from(JSON.stringify(aliases)));
    if (!extras.some(([, { priors }]) => priors)) return;
    for (const prior of PRIORS) {
      const column = new Float64Array(this.documents);
      for (const [doc, { priors }] of extras) column[doc] = priors?.[prior] ?? 0;
      await this.pages.append(prior, column);
    }
  }
}
