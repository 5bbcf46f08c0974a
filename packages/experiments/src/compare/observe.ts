import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Measure, parseMeasures } from '@qrawl/evaluation';
import { scoreTopic } from '../testbed/score-topic.js';
import type { Testbed } from '../testbed/testbed.js';
import type { System } from './systems.js';

/** What one system did on one topic. */
export interface Observation {
  /** For each measure. */
  scores: number[];
  judgedOnly: number[];
  judged: number;
  precisionAtRecall: number[];
  /** The ids of its first few hits. */
  top: string[];
  hits: number;
  judgedHits: number;
  ms: number;
}

const SHOWN_HITS = 5;
/** A server that compares must also answer other requests. */
const LONGEST_TURN_MS = 20;

/**
 * Each system's observations, by topic. The systems take turns to go first, because whichever does pays for decoding
 * the topic's postings, and would otherwise seem the slowest.
 */
export async function observe(testbed: Testbed, systems: System[], measures: Measure[]): Promise<Observation[][]> {
  const { topics, qrels, options } = testbed;
  const withExtras = [...measures, ...parseMeasures(['judged.10', 'iprec_at_recall'])];
  const observations = systems.map((): Observation[] => []);
  let turnStarted = performance.now();
  for (const [position, topic] of topics.entries()) {
    const judgments = qrels.get(topic.id)!;
    for (let turn = 0; turn < systems.length; turn++) {
      const system = (position + turn) % systems.length;
      const started = performance.now();
      const hits = await systems[system].hits(topic);
      const ms = performance.now() - started;
      const judgedHits = hits.filter(({ id }) => (judgments.get(id) ?? -1) >= 0);
      const values = scoreTopic(testbed, topic.id, hits, withExtras);
      observations[system].push({
        scores: values.slice(0, measures.length),
        judgedOnly: scoreTopic(testbed, topic.id, judgedHits, measures),
        judged: values[measures.length],
        precisionAtRecall: values.slice(measures.length + 1),
        top: hits.slice(0, SHOWN_HITS).map(({ id }) => id),
        hits: hits.length,
        judgedHits: judgedHits.length,
        ms,
      });
    }
    options.onProgress?.(position + 1, topics.length);
    if (performance.now() - turnStarted > LONGEST_TURN_MS) turnStarted = await nextTurn().then(() => performance.now());
  }
  return observations;
}
