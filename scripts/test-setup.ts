import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle, isStale } from './bundle.js';

/** Builds the command that the tests run, and gives them one scratch folder that goes when they end. */
export default async function setup(): Promise<() => void> {
  if (isStale()) await bundle();
  const scratch = mkdtempSync(join(tmpdir(), 'qrawl-test-'));
  process.env.QRAWL_TEST_SCRATCH = scratch;
  process.env.QRAWL_CACHE = join(scratch, 'cache');
  return () => rmSync(scratch, { recursive: true, force: true });
}
