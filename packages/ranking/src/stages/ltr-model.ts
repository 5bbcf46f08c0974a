// The file that `qrawl train` writes and the `ltr` stage reads.
import { readFileSync } from 'node:fs';
import { InputError } from '@qrawl/errors';
import { formatSpec, type PipelineSpec, parseSpec } from '../syntax/spec.js';

export const LTR_FORMAT = 1;

/** A topic's id, and short hashes of its words and of its relevant documents, by which it is known again. */
export type TopicMark = [id: string, words: string, relevant: string];

export interface LtrModel {
  format: number;
  /** What finds the hits, where the stage comes first. */
  first: string;
  /** How many of the best hits are reranked. */
  depth: number;
  /** `name` is the ranker as it was typed, for explanations. */
  features: { name?: string; ranker: string; weight: number }[];
  /** The words in those rankers that are paths. They are relative to the model's folder. */
  files: string[];
  /** The measure that the weights maximise. */
  measure?: string;
  trainedOn: TopicMark[];
}

/** The spec with each name and value passed through `replace`. */
export function replaceWords(spec: string, replace: (word: string) => string): string {
  const replaced = (pipeline: PipelineSpec): PipelineSpec =>
    pipeline.map(({ name, params, rankers }) => ({
      name: replace(name),
      params: Object.fromEntries(Object.entries(params).map(([key, value]) => [key, replace(value)])),
      rankers: rankers.map(({ weight, pipeline }) => ({ weight, pipeline: replaced(pipeline) })),
    }));
  return formatSpec(replaced(parseSpec(spec)));
}

/** The paths that a spec gives to `ltr`. Any text will do, such as a run's tag. */
export function ltrModelsIn(spec: string): string[] {
  return [...spec.matchAll(/\bltr\s*\(\s*(?:model\s*=\s*)?["']?([^()"']+)/gi)].map(([, path]) => path.trim());
}

function flawIn({ format, first, depth, features, files, trainedOn }: LtrModel): string | undefined {
  const isList = <T>(list: T[], isItem: (item: T) => boolean): boolean => Array.isArray(list) && list.every(isItem);
  if (format !== LTR_FORMAT) return `it has no "format": ${LTR_FORMAT}`;
  if (
    !isList(features, (each) => typeof each?.ranker === 'string' && Number.isFinite(each.weight)) ||
    features.every(({ weight }) => weight === 0)
  )
    return '"features" must list rankers, each with a weight, and not all 0';
  if (typeof first !== 'string') return '"first" must be a ranker';
  if (!Number.isInteger(depth) || depth < 1) return '"depth" must be a whole number of 1 or more';
  if (!isList(files, (file) => typeof file === 'string')) return '"files" must list paths';
  if (!isList(trainedOn, Array.isArray)) return '"trainedOn" must list topics';
  return undefined;
}

export function readLtrModel(file: string): LtrModel {
  let model: LtrModel;
  try {
    model = { files: [], trainedOn: [], ...JSON.parse(readFileSync(file, 'utf8').trim()) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`${file} is not a model from qrawl train: it is not valid JSON in UTF-8.`);
  }
  if (model.format > LTR_FORMAT)
    throw new InputError(
      `${file} has format ${model.format}, and this qrawl reads format ${LTR_FORMAT}: upgrade qrawl.`,
    );
  const flaw = flawIn(model);
  if (flaw) throw new InputError(`${file} is not a model from qrawl train: ${flaw}.`);
  return model;
}
