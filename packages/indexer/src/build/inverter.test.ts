import { expect, test } from 'vitest';
import { Inverter } from './inverter.js';

// This guards the protected members of MiniSearch that the inverter uses, when its pinned version changes.
test('MiniSearch inverts term numbers into the table, batch after batch', () => {
  const inverter = new Inverter();
  for (let batch = 0; batch < 2; batch++) {
    inverter.add({ id: 0, title: [2], text: [1, 2, 1] });
    inverter.add({ id: 1, text: [2] });
    const drained = {};
    inverter.drain((term, postings) => {
      drained[term] = [...postings].map(([field, frequencies]) => [field, [...frequencies]]);
    });
    expect(JSON.stringify(drained)).toBe('{"1":[[1,[[0,2]]]],"2":[[0,[[0,1]]],[1,[[0,1],[1,1]]]]}');
  }
});
