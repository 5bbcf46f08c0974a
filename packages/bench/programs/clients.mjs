// Usage: clients.mjs TOPICS CLIENTS SERVER-COMMAND...
// Starts the workbench, and has each client ask for the next topic as soon as it has its last answer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { createInterface } from 'node:readline';

const WARM_UP_SHARE = 0.1;

const [topicsFile, clients, program, ...args] = process.argv.slice(2);
const queries = readFileSync(topicsFile, 'utf8')
  .trim()
  .split('\n')
  // Topics are plain words, and a search would read their signs as operators.
  .map((line) => line.split('\t')[1].replace(/[^\p{L}\p{N}]+/gu, ' '));

const server = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
const exited = once(server, 'exit');
const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
if (url === undefined) process.exit(1);
const agent = new Agent({ keepAlive: true });

async function askAll(batch) {
  const waiting = batch.values();
  const times = [];
  async function client() {
    for (const q of waiting) {
      const started = performance.now();
      const [response] = await once(get(`${url}api/search?${new URLSearchParams({ q })}`, { agent }), 'response');
      await once(response.resume(), 'end');
      if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode} for "${q}"`);
      times.push((performance.now() - started) / 1000);
    }
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: Number(clients) }, client));
  const seconds = (performance.now() - started) / 1000;
  times.sort((a, b) => a - b);
  const percentile = (share) => times[Math.ceil(share * times.length) - 1];
  return { requests: times.length, seconds, median: percentile(0.5), p99: percentile(0.99) };
}

try {
  await askAll(queries.splice(0, WARM_UP_SHARE * queries.length));
  console.log(JSON.stringify(await askAll(queries)));
} finally {
  agent.destroy();
  server.kill();
  await exited;
}
