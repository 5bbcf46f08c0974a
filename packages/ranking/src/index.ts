export * from './authoring.js';
export type { RankerOptions } from './pipeline/compile.js';
export { createRanker, type Ranker } from './pipeline/ranker.js';
export { describeStep, listRankers, type RankerInfo, type Step } from './pipeline/registry.js';
export { loadUserStep } from './pipeline/user-file.js';
export { typedQuery } from './query/typed-query.js';
export { type SearchHit, type SearchOptions, type SearchResult, search } from './search/search.js';
export { highlight, type Span } from './search/snippet.js';
export { formatSpec, type PipelineSpec, parseSpec, type StepSpec } from './syntax/spec.js';
