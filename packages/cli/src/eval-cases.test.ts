import { readFileSync } from 'node:fs';
import { hasOutsideData, outsideData, qrawl } from '@qrawl/testing';
import { describe, expect, test } from 'vitest';

const cwd = outsideData('trec-eval');
const read = (file) => readFileSync(outsideData('trec-eval', file), 'utf8');
const listed = hasOutsideData ? JSON.parse(read('cases.json')) : [];

describe.skipIf(!hasOutsideData)("trec_eval's own outputs", () => {
  for (const { flags, qrels, run, expected, exit } of listed.cases ?? listed) {
    test(`${expected} from ${qrels}`, async () => {
      const { status, stdout, stderr } = await qrawl(['eval', ...flags, qrels, run], { cwd });
      const refusedFlag = flags.find((flag) => flag === '-R' || flag === '-Z');
      if (refusedFlag) {
        expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
        expect(stderr).toContain(`${refusedFlag} is not supported`);
      } else if (qrels.includes('topic-only-in-qrels')) {
        expect({ status, stdout }).toEqual({ status: 0, stdout: read('traps/topic-only-in-qrels.c.out') });
        expect(stderr).toContain('1 judged topic is missing and scores 0: 2.');
      } else if (exit !== 0) {
        expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
        expect(stderr).toMatch(/duplicate-\w+\.\w+, line 3: topic 1 \w+ document a twice/);
      } else {
        expect(stdout).toBe(read(expected));
        expect(status).toBe(0);
      }
    });
  }
});
