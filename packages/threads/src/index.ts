export { type PoolOptions, startPool, type ThreadPool } from './pool.js';
