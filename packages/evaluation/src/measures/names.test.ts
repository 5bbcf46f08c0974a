import { InputError } from '@qrawl/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMeasures } from './names.js';
import { FAMILIES, SHORT_NAMES } from './registry.js';

test('any name is plainly refused, or gives measures that their own names give again', () => {
  const stem = fc.constantFrom(...FAMILIES.keys(), ...Object.keys(SHORT_NAMES), 'constructor');
  const piece = fc.constantFrom(...'._@(),=- 015', '10', '0.5', 'rel=2', 'p=0.8', '1e9');
  fc.assert(
    fc.property(stem, fc.string({ unit: piece, maxLength: 5 }), (start, rest) => {
      let names;
      try {
        names = parseMeasures([start + rest]).map(({ name }) => name);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(parseMeasures(names).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    }),
  );
});
