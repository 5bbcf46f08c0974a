import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this user's downloads and compiled rankers are kept. */
export function userCache(): string {
  const { QRAWL_CACHE, XDG_CACHE_HOME } = process.env;
  return QRAWL_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'qrawl');
}
