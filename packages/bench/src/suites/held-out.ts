import type { Suite } from '../measure/contest.js';
import { manualFolder } from '../workloads/debian.js';
import { handbookSite } from '../workloads/sites.js';
import { foreignTopics } from '../workloads/topics.js';
import { besideCrawlee } from './crawling.js';
import { besideLucene } from './searching.js';

export const heldOut: Suite = {
  about: 'Further sites and topics: the handbook, and the Rust manual, which is kept out of all tuning',
  contests: (size) => [
    besideCrawlee('the Debian handbook, in every language', handbookSite),
    ...[10, 1000].map((k) => besideLucene('handbook', size, () => foreignTopics('handbook'), k)),
    besideCrawlee('the Rust manual', () => manualFolder('rust')),
    ...[10, 1000].map((k) => besideLucene('Rust', size, () => foreignTopics('rust'), k)),
  ],
};
