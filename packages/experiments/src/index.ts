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
