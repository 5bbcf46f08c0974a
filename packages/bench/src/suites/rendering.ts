import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { findBrowser } from '@qrawl/crawler';
import { type AppPage, buildDocsify, buildReactApp, prose, serveApp } from '@qrawl/testing';
import { scratchPath } from '../folder.js';
import type { Contest, Suite } from '../measure/contest.js';
import { MissingError } from '../missing.js';
import { npmPeer } from '../peers/npm.js';
import { FULL_SPEED, qrawl, writing } from '../qrawl.js';

/** As many as qrawl opens for all sites together. */
const TABS = Math.min(8, 2 * availableParallelism());

function besideCrawlee(name: string, build: typeof buildDocsify, pages: AppPage[]): Contest {
  /** A page counts only if its whole text is in what the side wrote. */
  const whole = (output: string) => ({ work: pages.filter(({ text }) => output.includes(text)).length });
  return {
    name: `Render ${pages.length} pages of ${name}`,
    unit: 'pages',
    target: { faster: 2 },
    async sides() {
      const browser = findBrowser();
      if (browser === undefined) throw new MissingError('apt-get install chromium');
      const [folder, output] = [scratchPath(build.name), scratchPath('rendered.jsonl')];
      await build(folder, pages);
      const seed = `${(await serveApp(folder)).origin}/`;
      const side = writing(['crawl', seed, ...FULL_SPEED]);
      const [node, ...exporting] = qrawl('export', '--dir', side.dir);
      return [
        { ...side, done: () => whole(execFileSync(node, exporting, { encoding: 'utf8', stdio: 'pipe' })) },
        {
          name: 'Crawlee with Playwright',
          commands: [[...(await npmPeer('crawlee-playwright')), seed, output, browser, String(TABS)]],
          done: () => whole(readFileSync(output, 'utf8')),
        },
      ];
    },
  };
}

export const render: Suite = {
  about: 'Crawling sites that scripts build, beside Crawlee with Playwright',
  contests(size) {
    const names = Array.from({ length: size === 'large' ? 100 : 40 }, (_, index) => `page${index}`);
    const pages = names.map((name) => ({ name, text: prose(name, 300) }));
    return [besideCrawlee('docsify', buildDocsify, pages), besideCrawlee('a React app', buildReactApp, pages)];
  },
};
