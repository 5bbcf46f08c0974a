export { Ahead } from './ahead.js';
export { inTurn } from './in-turn.js';
export { type PoolOptions, startPool, type ThreadPool } from './pool.js';
export { inBatches, type Sharing, shareOutLazily } from './share-out.js';
