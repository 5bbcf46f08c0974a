import { resolve } from 'node:path';
import { describeStep, loadUserStep, type PipelineSpec, parseSpec, type RankerInfo } from '@qrawl/ranking';
import { type Context, rankersOf } from './context.js';

export interface Loaded {
  userSteps: RankerInfo[];
  /** All that the rankers load or read. */
  files: string[];
}

function namesIn(pipeline: PipelineSpec): string[] {
  return pipeline.flatMap(({ name, rankers }) => [name, ...rankers.flatMap((inner) => namesIn(inner.pipeline))]);
}

/** Tries the command line's rankers, and finds their parameters. A user's code runs only in threads, never in the server's. */
export async function loadGiven(context: Context, { specs }: { specs: readonly string[] }): Promise<Loaded> {
  const files = [...new Set((await rankersOf(context, specs)).flatMap((ranker) => ranker.files))];
  const userSteps: RankerInfo[] = [];
  for (const name of new Set(specs.flatMap((spec) => namesIn(parseSpec(spec))))) {
    if (!/\.[cm]?[jt]s$/.test(name) || !files.includes(resolve(name))) continue;
    userSteps.push(describeStep(name, (await loadUserStep(resolve(name))).step));
  }
  return { userSteps, files };
}
