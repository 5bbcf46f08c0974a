// Usage: library-job.mjs JOB ARGUMENT... It does one of the command's jobs through the library.
import { timeWarm } from './warm-pages.mjs';

const report = (work) => console.log(JSON.stringify({ work }));

const JOBS = {
  async crawl(seed) {
    const { crawl } = await import('qrawl/crawler');
    let pages = 0;
    for await (const _page of crawl({ seeds: [seed], delay: 0, perHost: 16 })) pages++;
    report(pages);
  },
  async extract(...files) {
    const { extractHtml } = await import('qrawl/crawler');
    await timeWarm(files, extractHtml);
  },
  async index(source, folder) {
    const [{ readDocuments }, { buildIndex }] = await Promise.all([
      import('qrawl/collections'),
      import('qrawl/indexer'),
    ]);
    report((await buildIndex(folder, readDocuments([source]))).documents);
  },
  async eval(qrels, run) {
    const [{ readQrels, readRun }, { evaluate }] = await Promise.all([
      import('qrawl/collections'),
      import('qrawl/evaluation'),
    ]);
    report(evaluate(await readQrels(qrels), await readRun(run)).means.num_ret);
  },
};

const [job, ...args] = process.argv.slice(2);
await JOBS[job](...args);
