import type { PackedHits } from '@qrawl/evaluation';
import { isPlainAscii } from '../input/ids.js';
import { errorAt, type Input } from '../input/input.js';

enum Fnv {
  Basis = 0x811c9dc5 | 0,
  Prime = 0x01000193,
}

/** The place where an id ends must fit 31 bits. */
const MOST_ID_BYTES = 2 ** 31 - 1;

function grown<T extends Int32Array | Float64Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

/** `bytes` has one character for each byte. */
function hashOf(bytes: string): number {
  let hash: number = Fnv.Basis;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes.charCodeAt(i), Fnv.Prime);
  return hash;
}

const firstSlot = (hash: number, mask: number): number => (hash ^ (hash >>> 15)) & mask;

/** The lines of a run, as columns. Ids stay bytes, because making a string of each would cost more than all the rest. */
export class RunColumns {
  private count = 0;
  private topics = new Int32Array(1024);
  private lines = new Int32Array(1024);
  private hashes = new Int32Array(1024);
  private scores = new Float64Array(1024);
  /** Row `i`'s id is `ids[idStarts[i]]` up to `ids[idStarts[i + 1]]`. */
  private idStarts = new Int32Array(1024);
  private ids = Buffer.allocUnsafe(16 * 1024);
  private readonly topicNumbers = new Map<string, number>();
  private lastTopic = '';
  private lastTopicNumber = 0;

  constructor(private readonly input: Input) {}

  /** The document's id is `bytes` from `start` to `end`. */
  add(line: number, topic: string, bytes: Uint8Array, start: number, end: number, score: number): void {
    const row = this.count++;
    if (this.count === this.idStarts.length) this.growRows();
    let to = this.idStarts[row];
    if (to + end - start > this.ids.length) this.growIds(line, to + end - start);
    const { ids } = this;
    let hash: number = Fnv.Basis;
    for (let at = start; at < end; at++) {
      ids[to++] = bytes[at];
      hash = Math.imul(hash ^ bytes[at], Fnv.Prime);
    }
    this.idStarts[row + 1] = to;
    this.hashes[row] = hash;
    if (topic !== this.lastTopic) {
      this.lastTopic = topic;
      this.lastTopicNumber = this.topicNumbers.get(topic) ?? this.topicNumbers.size;
      this.topicNumbers.set(topic, this.lastTopicNumber);
    }
    this.topics[row] = this.lastTopicNumber;
    this.lines[row] = line;
    this.scores[row] = score;
  }

  /** Each topic's hits, in the order of their lines. Refuses a document that a topic lists twice. */
  byTopic(): Map<string, PackedHits> {
    const { count, topics } = this;
    const starts = new Int32Array(this.topicNumbers.size + 1);
    for (let row = 0; row < count; row++) starts[topics[row] + 1]++;
    for (let topic = 1; topic < starts.length; topic++) starts[topic] += starts[topic - 1];
    const next = starts.slice();
    const rows = new Int32Array(count);
    const scores = new Float64Array(count);
    for (let row = 0; row < count; row++) {
      scores[next[topics[row]]] = this.scores[row];
      rows[next[topics[row]]++] = row;
    }
    return new Map(
      [...this.topicNumbers].map(([id, topic]) => {
        const [start, end] = [starts[topic], starts[topic + 1]];
        return [id, this.hitsOf(id, rows.subarray(start, end), scores.subarray(start, end))];
      }),
    );
  }

  private hitsOf(topic: string, rows: Int32Array, scores: Float64Array): PackedHits {
    const { hashes } = this;
    const slots = this.slotsOf(topic, rows);
    const mask = slots.length - 1;
    const idAt = (position: number) => this.idOf(rows[position]);
    const positionOf = (id: string) => {
      const bytes = isPlainAscii(id) ? id : Buffer.from(id).toString('latin1');
      const hash = hashOf(bytes);
      for (let slot = firstSlot(hash, mask); slots[slot] > 0; slot = (slot + 1) & mask) {
        const position = slots[slot] - 1;
        if (hashes[rows[position]] === hash && this.hasId(rows[position], bytes)) return position;
      }
      return -1;
    };
    return { scores, idAt, positionOf, compareAt: (a, b) => this.compareRows(rows[a], rows[b]) };
  }

  /** An open-addressed hash table of positions in `rows`, each plus one. */
  private slotsOf(topic: string, rows: Int32Array): Int32Array {
    const { hashes } = this;
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(rows.length * 1.5 + 1)));
    const mask = slots.length - 1;
    for (let position = 0; position < rows.length; position++) {
      const row = rows[position];
      let slot = firstSlot(hashes[row], mask);
      for (; slots[slot] > 0; slot = (slot + 1) & mask) {
        const earlier = rows[slots[slot] - 1];
        if (hashes[earlier] !== hashes[row] || this.compareRows(earlier, row) !== 0) continue;
        const cause = `topic ${topic} lists document ${this.idOf(row)} twice`;
        throw errorAt(this.input, this.lines[row], `${cause}. It is a duplicate of line ${this.lines[earlier]}.`);
      }
      slots[slot] = position + 1;
    }
    return slots;
  }

  private compareRows(a: number, b: number): number {
    const { ids, idStarts } = this;
    const lengthA = idStarts[a + 1] - idStarts[a];
    const lengthB = idStarts[b + 1] - idStarts[b];
    for (let i = 0; i < lengthA && i < lengthB; i++) {
      const difference = ids[idStarts[a] + i] - ids[idStarts[b] + i];
      if (difference !== 0) return difference;
    }
    return lengthA - lengthB;
  }

  private hasId(row: number, bytes: string): boolean {
    const start = this.idStarts[row];
    let isSame = this.idStarts[row + 1] - start === bytes.length;
    for (let i = 0; isSame && i < bytes.length; i++) isSame = this.ids[start + i] === bytes.charCodeAt(i);
    return isSame;
  }

  private idOf(row: number): string {
    return this.ids.toString(undefined, this.idStarts[row], this.idStarts[row + 1]);
  }

  private growRows(): void {
    this.topics = grown(this.topics);
    this.lines = grown(this.lines);
    this.hashes = grown(this.hashes);
    this.scores = grown(this.scores);
    this.idStarts = grown(this.idStarts);
  }

  private growIds(line: number, needed: number): void {
    if (needed > MOST_ID_BYTES)
      throw errorAt(this.input, line, 'the run has over 2 GB of document ids, which is the limit.');
    const larger = Buffer.allocUnsafe(Math.min(needed * 2, MOST_ID_BYTES));
    this.ids.copy(larger);
    this.ids = larger;
  }
}
