import type { Suite } from '../measure/contest.js';
import { handbookSite } from '../workloads/sites.js';
import { handbookTopics } from '../workloads/topics.js';
import { besideCrawlee } from './crawling.js';
import { besideLucene } from './searching.js';

export const heldOut: Suite = {
  about: 'A site and topics that are kept out of all tuning',
  contests: (size) => [
    besideCrawlee('the Debian handbook, in every language', handbookSite),
    ...[10, 1000].map((k) => besideLucene('handbook', size, handbookTopics, k)),
  ],
};
