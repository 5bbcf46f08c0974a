import { expect, test } from 'vitest';
import { ITEMS_PER_PAUSE, mergeSort } from './merge-sort.js';

test.each([0, 1, 5, ITEMS_PER_PAUSE, 3 * ITEMS_PER_PAUSE + 1])('it sorts %i items', async (length) => {
  const items = Uint32Array.from({ length }, (_, i) => Math.imul(i, 0x9e3779b1) >>> 12);
  const expected = items.toSorted();
  await mergeSort(items, (a, b) => a - b);
  expect(Buffer.from(items.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
});

test('other work gets turns during a long sort', async () => {
  const items = Uint32Array.from({ length: 4 * ITEMS_PER_PAUSE }, (_, i) => ~i);
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  await mergeSort(items, (a, b) => a - b);
  clearImmediate(next);
  expect(turns).toBeGreaterThan(4);
});
