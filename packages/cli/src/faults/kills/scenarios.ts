import { killCrawling } from './crawling.js';
import { killIndexing } from './indexing.js';
import { killJudging } from './judging.js';
import type { Scenario } from './scenario.js';

export const SCENARIOS: Record<string, Scenario> = {
  crawl: killCrawling,
  index: killIndexing(['index', 'new.tsv', '--force']),
  'index --append': killIndexing(['index', 'new.tsv', '--append']),
  judging: killJudging,
};
