// Kills qrawl at random moments, and checks that nothing is lost: npm run soak [-- KILLS [SEED]].
import { SCENARIOS } from '../packages/cli/src/faults/kills/scenarios.js';
import setup from './test-setup.js';

const [total = 100, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);
const scenarios = Object.entries(SCENARIOS);
console.log(`${total} kills, seed ${seed}`);

const tearDown = await setup();
try {
  const soaks = scenarios.map(async ([name, scenario], place) => {
    const kills = Math.floor((total + place) / scenarios.length);
    const struck = await scenario({ kills, seed, scale: 3 });
    console.log(`${name}: ${kills} kills, ${struck} before it had ended; nothing lost`);
  });
  // The scratch folder stays until all have ended.
  await Promise.allSettled(soaks);
  await Promise.all(soaks);
} finally {
  tearDown();
}
