import { expect, test } from 'vitest';
import { inTurn } from './in-turn.js';

test('tasks that only compute run one after another, also after a failure', async () => {
  const steps = [];
  const run = inTurn(async (name) => {
    steps.push(`${name} starts`);
    await Promise.resolve();
    steps.push(`${name} ends`);
    if (name === 'a') throw new Error('a failed');
    return name;
  });
  const results = await Promise.allSettled(['a', 'b'].map(run));
  expect(steps).toEqual(['a starts', 'a ends', 'b starts', 'b ends']);
  expect(results).toMatchObject([{ reason: { message: 'a failed' } }, { value: 'b' }]);
});

test('a task that waits lets the next go first', async () => {
  let wake;
  const run = inTurn((task) => task());
  const slow = run(
    () =>
      new Promise((resolve) => {
        wake = resolve;
      }),
  );
  await run(async () => wake('woken'));
  expect(await slow).toBe('woken');
});
