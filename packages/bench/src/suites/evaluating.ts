import { readFileSync } from 'node:fs';
import { scratchPath } from '../folder.js';
import type { Suite } from '../measure/contest.js';
import { stdoutFile } from '../measure/process.js';
import { indexed, qrawl, reading } from '../qrawl.js';
import { judgedRun, knownItems } from '../workloads/judgments.js';
import { countLines } from '../workloads/lines.js';
import { passagesOf } from '../workloads/passages.js';

export const GRID = 'bm25(k1=0.2..2:0.2, b=0.1..1:0.1)';
const GRID_SETTINGS = 100;
const SAMPLED_SETTINGS = ['k1=0.2, b=0.5', 'k1=0.6, b=0.9', 'k1=1, b=0.1', 'k1=1.4, b=0.7', 'k1=2, b=0.3'];

export const evaluate: Suite = {
  about: 'Scoring a run, beside sort as a stand-in for trec_eval',
  contests: (size) => [
    {
      name: 'Evaluate a run',
      unit: 'lines',
      target: { faster: 1.5 },
      async sides() {
        const { run, qrels } = await judgedRun(size);
        return [
          {
            name: 'qrawl',
            commands: [qrawl('eval', qrels, run)],
            done: () => ({ work: Number(readFileSync(stdoutFile(), 'utf8').match(/^num_ret\s+all\s+(\d+)/m)?.[1]) }),
          },
          {
            name: 'sort',
            commands: [['env', 'LC_ALL=C', 'sort', '--parallel=1', '-k1,1', '-k3,3', run]],
            done: () => ({ work: countLines(stdoutFile()) }),
          },
        ];
      },
    },
  ],
};

export const tune: Suite = {
  about: 'A grid search, beside separate runs',
  contests: (size) => [
    {
      name: `Tune ${GRID_SETTINGS} settings on 200 topics`,
      target: { faster: 10 },
      async sides() {
        const from = indexed(await passagesOf(size));
        const { topics, qrels } = await knownItems(size);
        const run = scratchPath('setting.run');
        return [
          reading(from, 'tune', GRID, '--topics', topics, '--qrels', qrels),
          {
            name: `run and eval, scaled from ${SAMPLED_SETTINGS.length} settings`,
            commands: SAMPLED_SETTINGS.flatMap((setting) => [
              qrawl('run', '--dir', from.dir, '--topics', topics, '--ranker', `bm25(${setting})`, '--output', run),
              qrawl('eval', '-c', qrels, run),
            ]),
            before: from.build,
            scale: GRID_SETTINGS / SAMPLED_SETTINGS.length,
          },
        ];
      },
    },
  ],
};
