export { extractAgain, processResponse } from './process.js';
