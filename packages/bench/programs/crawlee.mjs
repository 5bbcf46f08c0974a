// Usage: crawlee.mjs SEED OUTPUT
import { createWriteStream } from 'node:fs';
import { CheerioCrawler, Configuration, log } from '@crawlee/cheerio';

const [seed, output] = process.argv.slice(2);
const pages = createWriteStream(output);
log.setLevel(log.LEVELS.OFF);

const crawler = new CheerioCrawler(
  {
    minConcurrency: 16,
    maxConcurrency: 16,
    // A broken link would otherwise be asked for four times.
    maxRequestRetries: 0,
    async requestHandler({ request, $, enqueueLinks }) {
      await enqueueLinks({ strategy: 'same-origin' });
      $('script, style').remove();
      pages.write(`${JSON.stringify({ url: request.url, title: $('title').text(), text: $('body').text() })}\n`);
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([seed]);
pages.end();
