import { expect, test } from 'vitest';
import { DOC, FREQUENCY, NEXT } from '../segment/postings.js';
import { Inverter } from './inverter.js';

// This guards the protected members of MiniSearch that the inverter uses, when its pinned version changes.
test('MiniSearch inverts term numbers into the table, batch after batch', () => {
  const inverter = new Inverter();
  for (let batch = 0; batch < 2; batch++) {
    inverter.add({ id: 0, title: [2], text: [1, 2, 1] });
    inverter.add({ id: 1, text: [2] });
    const drained = {};
    inverter.drain((term, field, chains, first) => {
      const postings = [];
      for (let link = first; link !== 0; link = chains[link + NEXT])
        postings.push([chains[link + DOC], chains[link + FREQUENCY]]);
      drained[`term ${term} in field ${field}`] = postings.join(' ');
    });
    expect(drained).toEqual({ 'term 1 in field 1': '0,2', 'term 2 in field 0': '0,1', 'term 2 in field 1': '0,1 1,1' });
  }
});
