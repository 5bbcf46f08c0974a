import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agreement } from './agreement.js';
import { mergeQrels } from './merge.js';
import { blindPool } from './pool.js';

const qrels = (grades) => new Map([['1', new Map(grades.map((grade, i) => [`d${i}`, grade]))]]);

/** Two judges whose grades give this table. */
function judgesOf(table) {
  const pairs = table.flatMap((row, a) => row.flatMap((count, b) => Array(count).fill([a, b])));
  return [0, 1].map((side) => qrels(pairs.map((pair) => pair[side])));
}

describe('blindPool', () => {
  it('has each document once, in an order that neither the input order nor additions change', () => {
    fc.assert(
      fc.property(fc.array(fc.string()), fc.array(fc.string()), (ids, more) => {
        const pool = blindPool('1', ids);
        expect(pool.toSorted()).toEqual([...new Set(ids)].sort());
        expect(blindPool('1', [...more, ...ids.toReversed()]).filter((id) => ids.includes(id))).toEqual(pool);
      }),
    );
  });

  it('does not follow the ids, and differs by topic', () => {
    const ids = Array.from({ length: 20 }, (_, i) => `d${i + 10}`);
    expect(blindPool('1', ids)).not.toEqual(ids);
    expect(blindPool('1', ids)).not.toEqual(blindPool('2', ids));
  });
});

describe('agreement', () => {
  it('gives kappa for two grades', () => {
    // They agree on 0.7, and chance gives 0.5 × 0.6 + 0.5 × 0.4.
    const table = [
      [20, 5],
      [10, 15],
    ];
    const result = agreement(...judgesOf(table));
    expect(result).toMatchObject({ shared: 50, same: 35, overlap: 0.5, confusion: table });
    for (const kappa of [result.kappa, result.weightedKappa, result.binaryKappa]) expect(kappa).toBeCloseTo(0.4, 12);
  });

  it('weights by distance, and splits at the level', () => {
    const judges = [qrels([0, 1, 3, 3]), qrels([0, 0, 1, 3])];
    // The distances add up to 3, and to 24 / 4 by chance.
    expect(agreement(...judges).weightedKappa).toBeCloseTo(0.5, 12);
    expect(agreement(...judges).kappa).toBeCloseTo(3 / 11, 12);
    expect(agreement(...judges, 2)).toMatchObject({ overlap: 0.5, binaryKappa: 0.5 });
  });

  it('leaves out what either did not grade, and has no kappa where there is none', () => {
    expect(agreement(qrels([1, -1, 2]), qrels([1, 2]))).toMatchObject({ shared: 1, same: 1, kappa: null });
    expect(agreement(qrels([1]), new Map())).toMatchObject({ shared: 0, kappa: null, overlap: null });
  });
});

describe('mergeQrels', () => {
  it.each([
    ['highest', 3],
    ['lowest', 0],
    ['mean', 2],
    ['first', 0],
  ])('settles by the %s grade', (rule, merged) => {
    expect(mergeQrels([qrels([0, 1, -1, -1]), qrels([3, 1, 2, -1, 0])], rule)).toEqual({
      qrels: qrels([merged, 1, 2, -1, 0]),
      disagreements: [{ topic: '1', document: 'd0', grades: [0, 3], merged }],
    });
  });
});
