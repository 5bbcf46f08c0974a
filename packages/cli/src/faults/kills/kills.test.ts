import { test } from 'vitest';
import { SCENARIOS } from './scenarios.js';

const seed = Number(process.env.QRAWL_TEST_SEED ?? 20_270);

// The scenarios make their own assertions.
test.concurrent.each(Object.keys(SCENARIOS))(
  'kill -9 during %s loses nothing, and running again ends as if unbroken',
  (name) => SCENARIOS[name]({ kills: 2, seed, scale: 1 }),
);
