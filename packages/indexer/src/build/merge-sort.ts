import { setImmediate as pause } from 'node:timers/promises';

type Compare = (a: number, b: number) => number;

/** A judgment: this many items take a tenth of a second or less, after which a signal's handler gets its turn. */
export const ITEMS_PER_PAUSE: number = 1 << 16;

/** The merge of a stretch's two sorted halves, of which the first waits in `spare`. */
interface Merge {
  left: number;
  leftEnd: number;
  right: number;
  end: number;
}

/** Sorts in place. The built-in sort, given a comparison, takes five times the memory, and cannot pause. */
export async function mergeSort(items: Uint32Array, compare: Compare): Promise<void> {
  const spare = new Uint32Array(Math.ceil(items.length / 2));

  function startMerge(start: number, middle: number, end: number): Merge {
    // Ids often come in order already.
    const leftEnd = compare(items[middle - 1], items[middle]) > 0 ? middle - start : 0;
    for (let i = 0; i < leftEnd; i++) spare[i] = items[start + i];
    return { left: 0, leftEnd, right: middle, end };
  }

  /** Returns whether there is more to do. */
  function goOn(merge: Merge): boolean {
    let { left, leftEnd, right, end } = merge;
    let at = right - (leftEnd - left);
    for (const stop = at + ITEMS_PER_PAUSE; left < leftEnd && at < stop; at++)
      items[at] = right === end || compare(spare[left], items[right]) <= 0 ? spare[left++] : items[right++];
    merge.left = left;
    merge.right = right;
    return left < leftEnd;
  }

  function sortShort(start: number, end: number): void {
    if (end - start < 2) return;
    const middle = (start + end) >>> 1;
    sortShort(start, middle);
    sortShort(middle, end);
    goOn(startMerge(start, middle, end));
  }

  async function sort(start: number, end: number): Promise<void> {
    await pause();
    if (end - start <= ITEMS_PER_PAUSE) return sortShort(start, end);
    const middle = (start + end) >>> 1;
    await sort(start, middle);
    await sort(middle, end);
    for (const merge = startMerge(start, middle, end); goOn(merge); ) await pause();
  }

  await sort(0, items.length);
}
