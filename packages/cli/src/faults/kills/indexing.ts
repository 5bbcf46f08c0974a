import assert from 'node:assert/strict';
import { scratchFolder } from '@qrawl/testing';
import { copyOf, numberedTexts, type Workplace, workplace } from '../workplace.js';
import { killAfter, millisecondsOf, moments, type Scenario } from './scenario.js';

export function killIndexing(args: string[]): Scenario {
  return async (plan) => {
    const count = 6000 * plan.scale;
    const before = workplace(
      scratchFolder({
        'old.tsv': numberedTexts(0, count / 4, 40, 'old'),
        'new.tsv': numberedTexts(count / 5, count, 40, 'new'),
        'topics.tsv': numberedTexts(0, 10, 3),
      }),
    );
    await before.output('index', 'old.tsv');
    const answerOf = (place: Workplace) => place.output('run', '--topics', 'topics.tsv');
    const unbroken = copyOf(before);
    const ms = await millisecondsOf(unbroken, args);
    const [oldAnswer, newAnswer] = await Promise.all([before, unbroken].map(answerOf));
    assert(oldAnswer !== newAnswer);

    let struck = 0;
    for (const share of moments(plan)) {
      const place = copyOf(before);
      const { wasKilled, stderr } = await killAfter(share * ms, place, args);
      const answer = await answerOf(place);
      const isConfirmed = /Indexed|The index has/.test(stderr);
      assert(answer === newAnswer || (answer === oldAnswer && !isConfirmed), 'the index is neither old nor new');
      await place.output(...args);
      assert((await answerOf(place)) === newAnswer, 'running again gave another index');
      assert.deepEqual(place.litter(), []);
      struck += Number(wasKilled);
    }
    return struck;
  };
}
