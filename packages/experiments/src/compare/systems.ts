import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readPackedRun, type Topic } from '@qrawl/collections';
import { InputError } from '@qrawl/errors';
import { checkLineUp, compareIds, lineUp, lineUpNotes, type ScoredDocument } from '@qrawl/evaluation';
import { listRankers, type Ranker, type RankerOptions } from '@qrawl/ranking';
import { openRanker } from '../runs/open-ranker.js';
import { rankTopic } from '../runs/rank-topics.js';
import { idResolver } from '../testbed/judgments.js';
import type { Testbed } from '../testbed/testbed.js';
import type { ComparedSystem } from './comparison.js';

/** A ranker's spec, a run file's path or a ready ranker, with a name for the table or without. */
export type SystemInput = string | Ranker | { name?: string; ranker: string | Ranker };

export interface System {
  about: Pick<ComparedSystem, 'name' | 'ranker' | 'run' | 'reused' | 'fitted' | 'msPerQuery'>;
  /** Set if the system ranks now, as against reading a run. */
  ranker?: Ranker;
  /** Best first, under the ids that the testbed's qrels use. */
  hits(topic: Topic): ScoredDocument[] | Promise<ScoredDocument[]>;
}

export function sourceOf(input: SystemInput): string | Ranker {
  return typeof input === 'object' && 'ranker' in input ? input.ranker : input;
}

/** The full path, if `source` names a run file and nothing more. */
export function runFileOf(source: string | Ranker, { baseDir = '', steps = {} }: RankerOptions): string | undefined {
  if (typeof source !== 'string' || /\.[cm]?[jt]s$/.test(source)) return undefined;
  if (Object.hasOwn(steps, source) || listRankers().some(({ name }) => name === source)) return undefined;
  const file = resolve(baseDir, source);
  if (existsSync(file)) return statSync(file).isDirectory() ? undefined : file;
  if (/^[^(|"']*[./\\][^(|"']*$/.test(source)) throw new InputError(`Cannot read ${source}: there is no such file.`);
  return undefined;
}

/** A run's hits under the index's ids, in the run's own order. A page that comes again under another id is dropped. */
function underOwnIds(hits: ScoredDocument[], ownId: (id: string) => string | undefined): ScoredDocument[] {
  return [...new Set(hits.map(({ id }) => ownId(id) ?? id))].map((id, rank) => ({ id, score: -rank }));
}

/** Unlike the `run` stage, this keeps documents that the index lacks, so that a run scores as it does in `eval`. */
export async function readRunSystem(
  testbed: Testbed,
  file: string,
  about: System['about'],
  encoding?: string,
): Promise<System> {
  const { index, coverage, qrels, givenQrels, k, excludeSelf, notes } = testbed;
  const { topics } = await readPackedRun(file, { encoding });
  const leftOut = new Set(testbed.unjudged);
  const topicIds = [...topics.keys()].filter((id) => !leftOut.has(id));
  const { unjudged } = checkLineUp(topicIds, givenQrels, `The run is ${about.name}.`);
  const gaps = { unjudged, missing: about.reused ? [] : lineUp(topicIds, qrels).missing };
  notes.push(...lineUpNotes(gaps).map((note) => `In ${about.name}, ${note}`));
  const ownId = index && (index.manifest.seeds || coverage?.renamed) ? idResolver(index) : undefined;
  return {
    about,
    hits(topic) {
      const packed = topics.get(topic.id);
      const hits = Array.from(packed?.scores ?? [], (score, i) => ({ id: packed!.idAt(i), score }))
        .filter(({ id }) => !excludeSelf || id !== topic.id)
        .sort((a, b) => b.score - a.score || compareIds(b.id, a.id))
        .slice(0, testbed.options.k === undefined ? Infinity : k);
      return ownId ? underOwnIds(hits, ownId) : hits;
    },
  };
}

export async function openSystem(testbed: Testbed, input: SystemInput): Promise<System> {
  const { index, options } = testbed;
  const source = sourceOf(input);
  const name = typeof input === 'object' ? input.name : undefined;
  const file = runFileOf(source, options);
  if (file !== undefined) {
    if (options.allowFile?.(file) === false) throw new InputError(`The ranker may not name the file ${source} here.`);
    return readRunSystem(testbed, file, { name: name ?? String(source), run: file }, options.topicOptions?.encoding);
  }
  const ranker = typeof source === 'string' ? await openRanker(index!, source, options) : source;
  return {
    about: { name: name ?? ranker.name, ranker: ranker.full },
    ranker,
    hits: (topic) => rankTopic(ranker, topic, testbed),
  };
}
