export type { CompareOptions } from './compare/compare.js';
export type { ComparedSystem, Comparison, Mover, ShownDocument, SystemScores } from './compare/comparison.js';
export type { ComparisonFormat } from './compare/formats.js';
export type { SystemInput } from './compare/systems.js';
export { type ArchiveOptions, cachedArchive, fetchArchive } from './datasets/cache.js';
export { listDatasets } from './datasets/find.js';
export { type DatasetSummary, type GetDatasetOptions, getDataset } from './datasets/get.js';
export type { Experiment, ExperimentOptions } from './experiment/experiment.js';
export {
  type CollectionPaths,
  type CollectionSettings,
  collectionPaths,
  readCollectionSettings,
  writeCollectionSettings,
} from './folder.js';
export { type IndexOptions, indexCollection, withStopList } from './indexing/index-collection.js';
export * from './judging/on-demand.js';
export * from './on-demand.js';
export type { RunRecord } from './records/record.js';
export { openRanker } from './runs/open-ranker.js';
export { type RunPart, type RunSettings, rankTopic, runPart } from './runs/rank-topics.js';
export type { SaveRunOptions } from './runs/save-run.js';
export { type RunOptions, streamRun } from './runs/stream-run.js';
export { collectionTopics, qrelsFileFor } from './runs/topics.js';
export * from './sharing.js';
export { checkHeldOut } from './synthetic/held-out.js';
export type { Coverage } from './testbed/judgments.js';
export { checkOutputs, guardOutputs } from './testbed/outputs.js';
export type { TestbedOptions } from './testbed/testbed.js';
export type { Training, TrainOptions } from './train/training.js';
export type { Tuning } from './tune/tuning.js';
export type { LearningOptions } from './validation/cross-validation.js';
