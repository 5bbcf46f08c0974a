/** A generation is a table of 2^19 slots, which takes 2 MB, and is full at about half. */
const SLOT_BITS = 19;
const GENERATION_SIZE = 250_000;

/** The slot that has the key, or else the empty one where it belongs. */
function slotOf(slots: Int32Array, key: number): number {
  let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
  while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & (slots.length - 1);
  return slot;
}

/** The hashes met lately. What it forgets counts as new again, so forgetting never sets a URL aside. */
export class SeenHashes {
  #recent = new Int32Array(2 ** SLOT_BITS);
  #older = new Int32Array(2 ** SLOT_BITS);
  #count = 0;

  /** Notes these hashes for the host that `salt` stands for, and says whether any was new. */
  addAll(salt: number, hashes: number[]): boolean {
    let isAnyNew = false;
    for (const hash of hashes) {
      const key = hash ^ salt || 1;
      const slot = slotOf(this.#recent, key);
      if (this.#recent[slot] === key) continue;
      isAnyNew ||= this.#older[slotOf(this.#older, key)] !== key;
      this.#recent[slot] = key;
      if (++this.#count % GENERATION_SIZE === 0) [this.#older, this.#recent] = [this.#recent, this.#older.fill(0)];
    }
    return isAnyNew;
  }
}
