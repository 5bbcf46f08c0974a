export { extractAgain, processResponse } from './process.js';

/** A task whose only effect is that this module is loaded. */
export function load(): void {}
