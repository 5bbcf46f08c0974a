export { type ArchiveOptions, cachedArchive, fetchArchive } from './datasets/cache.js';
export { listDatasets } from './datasets/find.js';
export { type DatasetSummary, type GetDatasetOptions, getDataset } from './datasets/get.js';
export {
  type CollectionPaths,
  type CollectionSettings,
  collectionPaths,
  readCollectionSettings,
  replaceFile,
  writeCollectionSettings,
} from './folder.js';
export { CRAWL_SOURCE, type IndexOptions, indexCollection, withStopList } from './indexing/index-collection.js';
export { openRanker } from './runs/open-ranker.js';
export { type RunPart, type RunSettings, rankTopic } from './runs/rank-topics.js';
export { type RunOptions, streamRun } from './runs/stream-run.js';
export { collectionTopics } from './runs/topics.js';
export { writeWhole } from './write-file.js';
