export { type CrawlDocumentOptions, crawlDocuments, crawlSummary } from './crawl/documents.js';
export { DOCUMENT_FORMATS, type DocumentFormat, type DocumentOptions } from './documents/options.js';
export { readDocuments } from './documents/read-documents.js';
export type { TextOptions } from './input/text.js';
export { formatQrels, readQrels } from './judgments/read-qrels.js';
export { formatRunTopic } from './runs/format-run.js';
export { readPackedRun, readRun } from './runs/read-run.js';
export { formatTopics, readTopics } from './topics/read-topics.js';
export type { Topic, TopicOptions } from './topics/topic.js';
