// Usage: linkinator.mjs SEED
import { check } from 'linkinator';

const [seed] = process.argv.slice(2);
const site = `${new URL(seed).origin}/`;
const { links } = await check({
  // It follows only links that start with this path, so from the seed itself it would read one page.
  path: site,
  recurse: true,
  concurrency: 16,
  linksToSkip: async (link) => !link.startsWith(site),
});
for (const { state, url } of links) console.log(`[${state}] ${url}`);
