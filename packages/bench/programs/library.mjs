// Usage: library.mjs INDEX RANKER TOPICS K. It searches the topics twice and reports the time of each pass.
import { openIndex } from 'qrawl/indexer';
import { createRanker } from 'qrawl/ranking';
import { readRecords } from './records.mjs';

const [folder, spec, topicFile, k] = process.argv.slice(2);
const topics = readRecords(topicFile);
const index = await openIndex(folder);
const ranker = await createRanker(index, spec);

async function searchAll() {
  const start = performance.now();
  let hits = 0;
  for (const { text } of topics) hits += (await ranker.search(text, { k: Number(k) })).length;
  return { hits, seconds: (performance.now() - start) / 1000 };
}

const first = await searchAll();
console.log(JSON.stringify({ ...(await searchAll()), firstSeconds: first.seconds }));
await index.close();
