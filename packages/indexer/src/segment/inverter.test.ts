import fc from 'fast-check';
import MiniSearch from 'minisearch';
import { expect, test } from 'vitest';
import { FIELDS } from '../document.js';
import { Inverter } from './inverter.js';

const terms = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 30 });
const document = fc.record(Object.fromEntries(FIELDS.map((field) => [field, terms])), { requiredKeys: [] });

// This also guards the protected member of MiniSearch that the inverter sets, when the pinned version changes.
test("a batch's postings equal those of a stock MiniSearch, batch after batch", () => {
  const inverter = new Inverter();
  fc.assert(
    fc.property(fc.array(document, { maxLength: 20 }), (batch) => {
      const stock = new MiniSearch({ fields: [...FIELDS] });
      for (const [id, fields] of batch.entries()) {
        inverter.add({ id, ...fields });
        const texts = Object.entries(fields).map(([field, numbers]) => [field, numbers.join(' ')]);
        stock.add({ id, ...Object.fromEntries(texts) });
      }
      const postings = {};
      inverter.drain((term, field, frequencies) => {
        expect([...frequencies.keys()]).toEqual([...frequencies.keys()].sort((a, b) => a - b));
        postings[term] = { ...postings[term], [field]: Object.fromEntries(frequencies) };
      });
      expect(postings).toEqual(Object.fromEntries(stock.toJSON().index));
    }),
    { seed: 1 },
  );
});

test('one document may have any number of distinct terms', () => {
  const inverter = new Inverter();
  const text = Array.from({ length: 40_000 }, (_, i) => i + 1);
  inverter.add({ id: 0, text: [...text, ...text] });
  const found = [];
  inverter.drain((term, _field, frequencies) => found.push([term, ...frequencies]));
  expect(found).toEqual(text.map((term) => [term, [0, 2]]));
});
