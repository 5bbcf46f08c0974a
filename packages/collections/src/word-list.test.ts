import { scratchFile } from '@qrawl/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWordList } from './word-list.js';

test('a stop list reads back, however its words are set apart', () => {
  const word = fc.stringMatching(/^[a-zäßя的']{1,8}$/);
  const gap = fc.constantFrom(' ', '\t', '\n', '\r\n', '\r', ', ', ';', ' # a comment\n', ' | a comment\r\n');
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, gap), { minLength: 1 }), async (pairs) => {
      expect(await readWordList(scratchFile('stop.txt', pairs.flat().join('')))).toEqual(pairs.map(([one]) => one));
    }),
  );
});
