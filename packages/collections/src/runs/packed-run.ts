import type { PackedHits } from '@qrawl/evaluation';
import { isPlainAscii } from '../input/ids.js';
import { errorAt } from '../input/input.js';
import { hashOf, type RunColumns } from './run-columns.js';

/** A run's lines, grouped by topic. It may have a million topics, so they share these arrays. */
interface Grouped {
  columns: RunColumns;
  /** For each place, its row of `columns`. */
  rows: Int32Array;
  scores: Float64Array;
  /** Two for each place. A topic's stretch is an open-addressed hash table of its positions, each plus one. */
  slots: Int32Array;
}

/** The `count` places from `start`. */
class TopicHits implements PackedHits {
  constructor(
    private readonly run: Grouped,
    private readonly start: number,
    private readonly count: number,
  ) {}

  get scores(): Float64Array {
    return this.run.scores.subarray(this.start, this.start + this.count);
  }

  idAt(position: number): string {
    return this.run.columns.idOf(this.rowAt(position));
  }

  compareAt(a: number, b: number): number {
    return this.run.columns.compareRows(this.rowAt(a), this.rowAt(b));
  }

  positionOf(id: string): number {
    const { columns, slots } = this.run;
    const bytes = isPlainAscii(id) ? id : Buffer.from(id).toString('latin1');
    const hash = hashOf(bytes);
    for (let slot = this.firstSlot(hash); slots[slot] > 0; slot = this.nextSlot(slot)) {
      const row = this.rowAt(slots[slot] - 1);
      if (columns.hashes[row] === hash && columns.hasId(row, bytes)) return slots[slot] - 1;
    }
    return -1;
  }

  /** Refuses a document that the topic lists twice. */
  fillSlots(topic: string): void {
    const { columns, slots } = this.run;
    const { hashes, lines } = columns;
    for (let position = 0; position < this.count; position++) {
      const row = this.rowAt(position);
      let slot = this.firstSlot(hashes[row]);
      for (; slots[slot] > 0; slot = this.nextSlot(slot)) {
        const earlier = this.rowAt(slots[slot] - 1);
        if (hashes[earlier] !== hashes[row] || columns.compareRows(earlier, row) !== 0) continue;
        const cause = `topic ${topic} lists document ${columns.idOf(row)} twice`;
        throw errorAt(columns.input, lines[row], `${cause}. It is a duplicate of line ${lines[earlier]}.`);
      }
      slots[slot] = position + 1;
    }
  }

  private rowAt(position: number): number {
    return this.run.rows[this.start + position];
  }

  private firstSlot(hash: number): number {
    return 2 * this.start + (((hash ^ (hash >>> 15)) & 0x3fffffff) % (2 * this.count));
  }

  private nextSlot(slot: number): number {
    return slot + 1 < 2 * (this.start + this.count) ? slot + 1 : 2 * this.start;
  }
}

/** Each topic's hits, in the order of their lines. */
export function hitsByTopic(columns: RunColumns): Map<string, PackedHits> {
  const { count, topics, topicNumbers } = columns;
  const starts = new Int32Array(topicNumbers.size + 1);
  for (let row = 0; row < count; row++) starts[topics[row] + 1]++;
  for (let topic = 1; topic < starts.length; topic++) starts[topic] += starts[topic - 1];
  const next = starts.slice();
  const run = {
    columns,
    rows: new Int32Array(count),
    scores: new Float64Array(count),
    slots: new Int32Array(2 * count),
  };
  for (let row = 0; row < count; row++) {
    run.scores[next[topics[row]]] = columns.scores[row];
    run.rows[next[topics[row]]++] = row;
  }
  const byTopic = new Map<string, PackedHits>();
  for (const [id, topic] of topicNumbers) {
    const hits = new TopicHits(run, starts[topic], starts[topic + 1] - starts[topic]);
    hits.fillSlots(id);
    byTopic.set(id, hits);
  }
  return byTopic;
}
