import type { Evaluation } from './evaluate.js';
import { fixed } from './measures/arithmetic.js';
import type { Measure } from './measures/family.js';

export interface ReportOptions {
  /** trec_eval's `-q`. */
  perTopic?: boolean;
  /** False is trec_eval's `-n`. */
  summary?: boolean;
}

const NAME_WIDTH = 22;

const hasTopicValues = ({ kind }: Measure): boolean => kind === 'mean' || kind === 'count' || kind === 'text';

function row({ name, kind }: Measure, topic: string, value: number | string): string {
  const isFraction = typeof value === 'number' && (kind === 'mean' || kind === 'geometric');
  const shown = isFraction ? fixed(value, 4) : kind === 'text' ? `'${value}'` : value;
  return `${name.padEnd(NAME_WIDTH)}\t${topic}\t${shown}\n`;
}

function topicValue({ scores, texts }: Evaluation, { name }: Measure, position: number): number | string {
  return (scores[name] ?? texts[name])[position];
}

/** trec_eval's output, a topic at a time. */
export function* trecEvalReport(
  evaluation: Evaluation,
  { perTopic = false, summary = true }: ReportOptions = {},
): Generator<string> {
  const { measures, topics, means, tag } = evaluation;
  const ofTopics = measures.filter(hasTopicValues);
  for (const [position, topic] of perTopic ? topics.entries() : []) {
    yield ofTopics.map((measure) => row(measure, topic, topicValue(evaluation, measure, position))).join('');
  }
  if (!summary) return;
  yield measures
    .filter(({ kind }) => kind !== 'text')
    .map((measure) => row(measure, 'all', means[measure.name] ?? tag))
    .join('');
}

export interface JsonReport {
  run: string;
  scores?: Record<string, number>;
  topics?: Record<string, Record<string, number | string>>;
  missing: string[];
  unjudged: string[];
}

/** The same values as `trecEvalReport`, unrounded. */
export function jsonReport(
  evaluation: Evaluation,
  { perTopic = false, summary = true }: ReportOptions = {},
): JsonReport {
  const { measures, topics, means, tag, missing, unjudged } = evaluation;
  const ofTopics = measures.filter(hasTopicValues);
  const valuesAt = (position: number) =>
    Object.fromEntries(ofTopics.map((measure) => [measure.name, topicValue(evaluation, measure, position)]));
  return {
    run: tag,
    scores: summary ? means : undefined,
    topics: perTopic ? Object.fromEntries(topics.map((topic, position) => [topic, valuesAt(position)])) : undefined,
    missing,
    unjudged,
  };
}
