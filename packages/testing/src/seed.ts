// Property tests are seeded and quick. QRAWL_TEST_RUNS makes them long, and QRAWL_TEST_SEED tries other cases.
import fc from 'fast-check';

fc.configureGlobal({
  seed: Number(process.env.QRAWL_TEST_SEED ?? 20_270),
  numRuns: Number(process.env.QRAWL_TEST_RUNS ?? 100),
});
