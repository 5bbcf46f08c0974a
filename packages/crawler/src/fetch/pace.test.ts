import { expect, it } from 'vitest';
import { Pace } from './pace.js';

function afterAnswers(...latencies) {
  const pace = new Pace(1000);
  for (const latency of latencies) pace.answered(latency);
  return pace.gap;
}

it('widens the gap when a host slows, but not for one heavy page or a host that was always slow', () => {
  expect(afterAnswers(20, 20, 900, 800, 900)).toBe(1800);
  expect(afterAnswers(20, 20, 900, 800, 900, 20)).toBe(1000);
  expect(afterAnswers(20, 20, 20, 5000)).toBe(1000);
  expect(afterAnswers(900, 900, 900, 900)).toBe(1000);
});

it('widens the gap with each round of failures, and narrows it again with answers', () => {
  const pace = new Pace(0);
  const together = performance.now();
  for (let request = 0; request < 16; request++) pace.overloaded(together);
  expect(pace.gap).toBe(100);
  pace.overloaded(performance.now());
  expect(pace.gap).toBe(150);
  for (let request = 0; request < 10; request++) pace.answered(10);
  expect(pace.gap).toBe(0);
});
