import { scratchFolder } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIndex, openIndex } from '../index.js';

// More words than the filter has places, and fields on both sides of the length that is remembered.
const word = fc.oneof(fc.nat(5), fc.nat(5000)).map((number) => `w${number}`);
const words = (most) => fc.array(fc.noBias(word), { maxLength: most, size: 'max' });

test('terms are found where they stand, in any field, however often it is read', async () => {
  const fields = fc.sample(fc.record({ title: words(4), text: words(900), anchor: words(600) }), {
    numRuns: 40,
    unbiased: true,
  });
  const folder = scratchFolder();
  const documents = fields.map(({ title, text, anchor }, i) => ({
    id: `d${i}`,
    ...{ title: title.join(' '), text: text.join(' '), anchor: anchor.join(' ') },
  }));
  await buildIndex(folder, documents, { segmentBytes: 100_000 });
  const index = await openIndex(folder);
  const field = fc.constantFrom(undefined, 'title', 'text', 'anchor');
  fc.assert(
    fc.property(fc.uniqueArray(word), fc.nat(39), field, (wanted, i, name) => {
      const tokens = name ? fields[i][name] : [...fields[i].title, ...fields[i].text];
      const { count, positions, terms } = index.locate(wanted)(index.find(`d${i}`), name);
      expect(Array.from({ length: count }, (_, j) => [positions[j], wanted[terms[j]]])).toEqual(
        [...tokens.entries()].filter(([, token]) => wanted.includes(token)),
      );
    }),
  );
  await index.close();
});
