import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLineUp, compareIds, evaluate, jsonReport, parseMeasure, parseMeasures, rankGrades } from './index.js';
import { fixed } from './measures/arithmetic.js';

const qrelsOf = (topics) =>
  new Map(Object.entries(topics).map(([id, grades]) => [id, new Map(Object.entries(grades))]));
/** Each topic's documents, best first. */
const runOf = (topics) => ({
  tag: 'test',
  topics: new Map(Object.entries(topics).map(([topic, ids]) => [topic, [...ids].map((id, i) => ({ id, score: -i }))])),
});
const score = (measure, grades, ranked, options) =>
  evaluate(qrelsOf({ 1: grades }), runOf({ 1: ranked }), { measures: [measure], ...options }).means[measure];

describe('averaging', () => {
  test('ties go by id, not by the order given', () => {
    const run = {
      tag: 't',
      topics: new Map([
        [
          '1',
          [
            { id: 'b', score: 1 },
            { id: 'c', score: 1 },
          ],
        ],
      ]),
    };
    expect(evaluate(qrelsOf({ 1: { b: 1 } }), run, { measures: ['ndcg'] }).means.ndcg).toBeCloseTo(0.6309, 4);
  });

  test('an unjudged topic is left out, and noted', () => {
    const result = evaluate(qrelsOf({ q1: { a: 1 } }), runOf({ q1: 'a', q2: 'a' }), { measures: ['map'] });
    expect(result).toMatchObject({ means: { map: 1 }, topics: ['q1'], unjudged: ['q2'], missing: [] });
  });

  test('a judged topic that the run lacks scores 0', () => {
    const result = evaluate(qrelsOf({ q1: { a: 1 }, q2: { a: 1 } }), runOf({ q1: 'a' }), { measures: ['map'] });
    expect(jsonReport(result, { perTopic: true })).toEqual({
      run: 'test',
      scores: { map: 0.5 },
      topics: { q1: { map: 1 }, q2: { map: 0 } },
      missing: ['q2'],
      unjudged: [],
    });
  });

  test('a relevant document cannot be credited twice', () => {
    expect(() => score('map', { a: 1 }, 'aa')).toThrow('lists document a twice');
  });
});

describe('topics that do not line up', () => {
  const judged = (...ids) => qrelsOf(Object.fromEntries(ids.map((id) => [id, { a: 1 }])));

  test.each([
    [['1', '2', '4'], ['1', '2', '3'], '--topic-ids position'],
    [['051', '052'], ['51', '52'], 'leading zeros (051 and 51)'],
    [['MB001', 'MB002'], ['1', '2'], 'a prefix (MB001 and 1)'],
    [['Q1'], ['q1'], 'upper and lower case'],
    [['7.0'], ['7'], 'a decimal point'],
    [['301', '302'], ['601', '602'], 'different collections'],
    [['301', '302'], ['302', '303'], 'retrieved nothing'],
  ])('%j against %j', (topics, qrels, cause) => {
    expect(() => checkLineUp(topics, judged(...qrels))).toThrow(cause);
  });

  test('are named, and scored only with complete', () => {
    const [qrels, run] = [judged('a', 'b'), runOf({ a: 'a', c: 'a' })];
    expect(() => evaluate(qrels, run)).toThrow('1 topic has no judgments (c), and 1 judged topic is missing (b)');
    expect(evaluate(qrels, run, { complete: true }).means.map).toBe(0.5);
  });
});

describe('measures that trec_eval lacks, worked by hand', () => {
  const grades = { a: 3, b: 0, c: 1, d: 2 };

  test.each([
    ['RR@2', 'xba', 0],
    ['RR@3', 'xba', 1 / 3],
    ['MRR@10', 'xc', 1 / 2],
    ['RR(rel=2)@10', 'xcd', 1 / 3],
    ['AP(rel=2)', 'acd', (1 + 2 / 3) / 2],
    ['P(rel=3)@2', 'ac', 1 / 2],
    ['R@2', 'acd', 2 / 3],
    ['ERR@20', 'axc', 7 / 16 + ((9 / 16) * (1 / 16)) / 3],
    ['ERR@2', 'axc', 7 / 16],
    ['RBP(p=0.5)', 'axc', 0.5 * (1 + 0.25 / 3)],
    ['RBP', 'a', 0.1],
    ['judged@4', 'abxyc', 1 / 2],
    ['Judged@10', 'abx', 2 / 3],
    ['judged@10', '', 0],
  ])('%s of %j', (measure, ranked, expected) => {
    expect(score(measure, grades, ranked)).toBeCloseTo(expected, 12);
  });
});

describe('names', () => {
  const namesOf = (...args) => parseMeasures(...args).map(({ name }) => name);

  test.each([
    ['nDCG@10', 'ndcg_cut_10'],
    ['ndcg@3', 'ndcg_cut_3'],
    ['AP', 'map'],
    ['MAP@2', 'map_cut_2'],
    ['P@5', 'P_5'],
    ['Recall@2', 'recall_2'],
    ['RR', 'recip_rank'],
    ['RBP(p=0.8)', 'rbp_p=0.8'],
  ])('%s is %s', (short, printed) => {
    const args = [{ a: 2, b: 1, c: 0, z: 1 }, 'cxab'];
    expect(score(short, ...args)).toBe(score(printed, ...args));
    expect(score(short, ...args)).toBeTypeOf('number');
  });

  test('order, repeats and lists', () => {
    const asked = ['nDCG@10,AP', 'P.10,5', 'map', 'P.20', 'map', 'iprec_at_recall_0.50'];
    expect(namesOf(asked)).toEqual(['nDCG@10', 'AP', 'P_5', 'P_10', 'P_20', 'map', 'iprec_at_recall_0.50']);
    expect(namesOf(asked, 'trec_eval')).toEqual([
      'map',
      'iprec_at_recall_0.50',
      'P_5',
      'P_10',
      'P_20',
      'nDCG@10',
      'AP',
    ]);
    expect(namesOf(['P.20', 'P.5'])).toEqual(['P_5', 'P_20']);
  });

  test.each([
    ['ndgc@10', 'Did you mean "nDCG@10"?'],
    ['Recall', 'needs a depth'],
    ['P@0', 'cut-offs of 1 or more'],
    ['P.5,5', 'different cut-offs'],
    ['P.x', 'numbers separated by commas'],
    ['map.10', 'takes no parameters'],
    ['utility.1,2', '4 numbers'],
    ['ndcg.10', 'GRADE=GAIN'],
    ['RBP(p=1)', 'a p below 1'],
    ['nDCG(rel=2)@10', 'no use for rel=2'],
    ['P', 'stands for 9 measures'],
    ['runid', 'not a score'],
  ])('refuses %s', (name, message) => {
    expect(() => parseMeasure(name)).toThrow(message);
  });

  test('any text is a measure or an InputError', () => {
    const piece = fc.constantFrom(
      'P',
      'ndcg',
      'rbp',
      'AP',
      '@',
      '.',
      '_',
      ',',
      '(',
      ')',
      'rel=',
      'p=',
      '1',
      '0',
      '-',
      'constructor',
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 6 }), (name) => {
        try {
          expect(parseMeasures([name]).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error.name).toBe('InputError');
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('properties', () => {
  const document = fc.constantFrom(...'abcdefghijkl');
  const grades = fc.dictionary(document, fc.integer({ min: -1, max: 4 }), { minKeys: 1 });
  const measures = ['all_trec', 'ERR@20', 'RR@3', 'judged@5'];

  test('every score is a number from 0 to 1', () =>
    fc.assert(
      fc.property(grades, fc.uniqueArray(document), fc.nat(3), fc.boolean(), (judged, ranked, level, judgedOnly) => {
        const result = evaluate(qrelsOf({ 1: judged }), runOf({ 1: ranked }), { measures, level, judgedOnly });
        const scores = result.measures.filter(({ kind, name }) => kind === 'mean' && name !== 'utility');
        expect(scores.filter(({ name }) => !(result.means[name] >= 0 && result.means[name] < 1 + 1e-9))).toEqual([]);
      }),
    ));

  test('the ideal ranking scores 1', () =>
    fc.assert(
      fc.property(grades, (others) => {
        const judged = { ...others, z: 1 };
        const ideal = Object.keys(judged).sort((a, b) => judged[b] - judged[a]);
        for (const name of ['map', 'ndcg', 'Rprec', 'bpref', 'G', 'binG', 'Rndcg', 'ndcg_rel', '11pt_avg']) {
          expect(score(name, judged, ideal)).toBeCloseTo(1, 12);
        }
      }),
    ));

  test('grades come as a plain sort by score and id would give them', () => {
    const hit = fc.record({ id: document, score: fc.constantFrom(-Infinity, -0, 0, 1, Infinity) });
    fc.assert(
      fc.property(grades, fc.uniqueArray(hit, { selector: ({ id }) => id }), (judged, hits) => {
        const sorted = hits.toSorted((a, b) => b.score - a.score || compareIds(b.id, a.id));
        expect(rankGrades('1', hits, new Map(Object.entries(judged)))).toEqual(
          sorted.map(({ id }) => (judged[id] < 0 ? -2 : (judged[id] ?? -1))),
        );
      }),
    );
  });

  test('ids compare as their bytes do', () =>
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary' }), (a, b) => {
        expect(Math.sign(compareIds(a, b))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
      }),
    ));
});

test('an exact half rounds to even, as in C', () => {
  expect([1 / 32, 3 / 32, -1 / 32, 0.00005].map((value) => fixed(value, 4))).toEqual([
    '0.0312',
    '0.0938',
    '-0.0312',
    '0.0001',
  ]);
});
