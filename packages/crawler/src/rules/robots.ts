import robotsParser from 'robots-parser';
import { normalizeEscapes, normalizeUrl, pathOf } from '../urls/normalize.js';

/** The name that robots.txt, robots meta tags and X-Robots-Tag know the crawler by. */
const ROBOT_NAME = 'qrawl';

export interface Robots {
  allows(url: string): boolean;
  /** In seconds. */
  crawlDelay: number;
  sitemaps: string[];
}

export const NO_ROBOTS: Robots = { allows: () => true, crawlDelay: 0, sitemaps: [] };

// The package's types declare a default export, but its module is the function itself.
const parse = robotsParser as unknown as typeof robotsParser.default;

/** Reads an origin's robots.txt (RFC 9309), to be asked about normalised URLs. */
export function parseRobots(origin: string, bytes: Uint8Array, agent = ROBOT_NAME): Robots {
  const address = `${origin}/robots.txt`;
  const rules = parse(address, normalizeEscapes(new TextDecoder().decode(bytes)));
  const crawlDelay = rules.getCrawlDelay(agent) ?? 0;
  return {
    allows: (url) => rules.isAllowed(url, agent) !== false || pathOf(url) === '/robots.txt',
    crawlDelay: Number.isFinite(crawlDelay) ? crawlDelay : 0,
    sitemaps: rules.getSitemaps().flatMap((href) => normalizeUrl(href, address) ?? []),
  };
}
