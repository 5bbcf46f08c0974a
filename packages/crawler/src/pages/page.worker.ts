import { loadReader } from '@qrawl/extract';
import { inTurn } from '@qrawl/threads';
import * as corpus from './process.js';
import * as check from './process-for-check.js';

export const extractAgain: typeof corpus.extractAgain = inTurn(corpus.extractAgain);
export const processResponse: typeof corpus.processResponse = inTurn(corpus.processResponse);
export const processForCheck: typeof check.processForCheck = inTurn(check.processForCheck);

/** A first task, so that a thread has loaded its code by the time that the first page arrives. */
export async function load(): Promise<void> {
  await loadReader('html');
}
