import { gzipSync } from 'node:zlib';
import { qrawl, scratchFolder } from '@qrawl/testing';
import { expect, test } from 'vitest';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=400' };

/** A small gzip file that unpacks to `start`, and then `unit` over and over. */
function bomb(start, unit, megabytes) {
  return Buffer.concat([gzipSync(start), ...Array(megabytes).fill(gzipSync(Buffer.alloc(2 ** 20, unit)))]);
}

const index = (name, content) =>
  qrawl(['index', name, '--threads', '1'], { cwd: scratchFolder({ [name]: content }), env: SMALL_HEAP });

test.each([
  ['line.jsonl.gz', '{"id":"1","text":"x"}\n{"id":"2","text":"', 'a ', 1000, 'over 256 MB'],
  ['document.tsv.gz', '1\tx\n2\t', 'a ', 70, '64 Mi characters'],
  ['quote.csv.gz', 'id,text\n1,x\n2,"', 'a ""b""\n', 1000, '2,000,000 lines'],
  ['header.warc.gz', 'WARC/1.0\r\nWARC-Type: response\r\nX: ', 'a ', 1000, 'over 16 MB'],
  ['smart.all.gz', '.I 1\n.W\n', 'a b\n', 1000, '2,000,000 lines'],
])('%s, which is past a limit, is refused in little memory', async (name, start, unit, megabytes, limit) => {
  const { status, stderr } = await index(name, bomb(start, unit, megabytes));
  expect([status, stderr]).toEqual([2, expect.stringContaining(limit)]);
});

test('JSON may nest deeper than calls can', async () => {
  const { stderr } = await index('deep.jsonl', `{"id":"1","text":${'['.repeat(1e5)}"x"${']'.repeat(1e5)}}\n`);
  expect(stderr).toContain('Indexed 1 document');
});
