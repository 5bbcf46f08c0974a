import { InputError } from '@qrawl/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSpec, parseSpec } from './spec.js';

test.each([
  ['bm25', 'bm25'],
  [' bm25 ( k1 = 1.2,b=.75 ) |rm3() ', 'bm25(k1=1.2, b=.75) | rm3'],
  ['rrf(bm25,0.5 * qld|rm3,k=10)', 'rrf(bm25, 0.5*qld | rm3, k=10)'],
  ["'my rankers/a.ts'(c=2)", '"my rankers/a.ts"(c=2)'],
  ['C:\\ir\\mine.ts', 'C:\\ir\\mine.ts'],
  ['dense(url=http://localhost:1/v1?a=b)', 'dense(url="http://localhost:1/v1?a=b")'],
  ['bm25(k1=0.4..2:0.2)', 'bm25(k1=0.4..2:0.2)'],
])('reads %s', (typed, tidy) => {
  expect(formatSpec(parseSpec(typed))).toBe(tidy);
});

test.each([
  ['', 'expected a name at its end'],
  ['bm25(k1=1', 'expected "," or ")" at its end'],
  ['bm25 rm3', 'expected "|" or the end at "rm3"'],
  ['bm25(k1=)', 'a value for k1'],
  ['bm25(b=1, b=0)', 'sets b twice'],
  ['rrf('.repeat(100), 'nest at most 16'],
])('refuses %s', (typed, message) => {
  expect(() => parseSpec(typed)).toThrow(message);
});

test('any spec survives being written and read', () => {
  const { pipeline } = fc.letrec((tie) => ({
    pipeline: fc.array(
      fc.record({
        name: fc.string(),
        params: fc.dictionary(fc.stringMatching(/^[a-z]\w{0,3}$/), fc.string(), { maxKeys: 3 }),
        rankers: fc.oneof(
          { maxDepth: 2 },
          fc.constant([]),
          fc.array(fc.record({ weight: fc.constantFrom(1, 0.25, -2, 1e-7), pipeline: tie('pipeline') }), {
            maxLength: 2,
          }),
        ),
      }),
      { minLength: 1, maxLength: 2 },
    ),
  }));
  fc.assert(fc.property(pipeline, (spec) => void expect(parseSpec(formatSpec(spec))).toEqual(spec)));
});

test('any text is read or plainly refused', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ab1.()|,=*"\' []') }), (text) => {
      try {
        expect(parseSpec(text).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});
