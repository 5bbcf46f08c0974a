import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasOutsideData, outsideData, projectData, qrawl, scratchFolder } from '@qrawl/testing';
import { beforeAll, describe, expect, test } from 'vitest';

const figures = JSON.parse(readFileSync(projectData('published-figures.json'), 'utf8'));
const manual = readFileSync(projectData('../docs/rankers.md'), 'utf8');

describe.skipIf(!hasOutsideData).each(figures)(
  '$collection',
  ({ collection, index, topics, qrels, system, counts, measure, scores }) => {
    const dir = scratchFolder();
    const run = join(dir, 'system.run');
    async function printed(...args) {
      const { status, stdout, stderr } = await qrawl([...args, '--dir', dir], { cwd: outsideData('collections') });
      expect(status, stderr).toBe(0);
      return stdout;
    }
    beforeAll(() => printed('index', ...index));

    test('has the published counts', async () => {
      expect(JSON.parse(await printed('stats', '--json'))).toMatchObject(counts);
    });

    test.each(scores)(
      '$ranker is within $within of $published, as the manual says',
      async ({ ranker, published, within }) => {
        await printed('run', '--topics', topics, '--ranker', ranker, '--output', run);
        const score = (await printed('eval', '-m', measure, qrels, run)).trim().split('\t')[2];
        expect(Math.abs(score - published)).toBeLessThanOrEqual(within);
        const name = measure === 'map' ? 'MAP' : 'nDCG@10';
        expect(manual).toContain(
          `| ${collection} | ${name} | \`${ranker.replace('|', '\\|')}\` | ${score} | ${published} (${system}) | ${within} |`,
        );
      },
    );
  },
);
