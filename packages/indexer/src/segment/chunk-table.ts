import { type Chunks, MOST_CHUNKS } from './chunks.js';

/** A slot is a chunk's key and then its value, so finding one touches a single cache line. */
const SLOT = 4;

/** Stands for the value of a chunk that the table lacks. */
export const UNKNOWN = -0x40000000;

function firstSlot(a: number, b: number, c: number, slots: Int32Array): number {
  const hash = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x27d4eb2f), 0x85ebca6b), 0x9e3779b1);
  return (hash >>> (Math.clz32(slots.length / SLOT) + 1)) * SLOT;
}

/** The slot that has the key, or else the empty one where it belongs. */
function slotOf(a: number, b: number, c: number, slots: Int32Array): number {
  let slot = firstSlot(a, b, c, slots);
  while (slots[slot] !== 0 && (slots[slot] !== a || slots[slot + 1] !== b || slots[slot + 2] !== c))
    slot = (slot + SLOT) & (slots.length - 1);
  return slot;
}

function put(a: number, b: number, c: number, value: number, slots: Int32Array): void {
  const slot = slotOf(a, b, c, slots);
  slots[slot] = a;
  slots[slot + 1] = b;
  slots[slot + 2] = c;
  slots[slot + 3] = value;
}

/** A number for each chunk of text, by open addressing. */
export class ChunkTable {
  size = 0;
  private slots = new Int32Array(SLOT << 14);
  private readonly guesses = new Int32Array(MOST_CHUNKS);

  /** The value of each chunk that is in its first slot, as most are. With no branch to mispredict, the cache misses overlap. */
  guess({ keys, count }: Chunks): Int32Array {
    const { slots, guesses } = this;
    for (let i = 0; i < count; i++) {
      const a = keys[3 * i];
      const b = keys[3 * i + 1];
      const c = keys[3 * i + 2];
      const slot = firstSlot(a, b, c, slots);
      const isOther = -+(((slots[slot] ^ a) | (slots[slot + 1] ^ b) | (slots[slot + 2] ^ c)) !== 0) | 0;
      guesses[i] = (slots[slot + 3] & ~isOther) | (UNKNOWN & isOther);
    }
    return guesses;
  }

  /** The chunk changes places with the one in its first slot, so that common chunks are where `guess` looks. */
  get({ keys }: Chunks, i: number): number {
    const { slots } = this;
    const slot = slotOf(keys[3 * i], keys[3 * i + 1], keys[3 * i + 2], slots);
    if (slots[slot] === 0) return UNKNOWN;
    const first = firstSlot(keys[3 * i], keys[3 * i + 1], keys[3 * i + 2], slots);
    for (let part = 0; part < SLOT; part++) {
      const other = slots[first + part];
      slots[first + part] = slots[slot + part];
      slots[slot + part] = other;
    }
    return slots[first + 3];
  }

  add({ keys }: Chunks, i: number, value: number): void {
    if (++this.size * 2 * SLOT > this.slots.length) this.grow();
    put(keys[3 * i], keys[3 * i + 1], keys[3 * i + 2], value, this.slots);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT)
      if (old[slot] !== 0) put(old[slot], old[slot + 1], old[slot + 2], old[slot + 3], this.slots);
  }
}
