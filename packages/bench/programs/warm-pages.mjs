import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export function readPage(file) {
  const bytes = readFileSync(file);
  return String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

/** Extracts the pages twice, from memory, and prints the CPU time that a page took the second time, with `findings`. */
export async function timeWarm(files, extract, findings = {}) {
  const pages = files.map(readPage);
  for (const html of pages) await extract(html);
  const start = process.cpuUsage();
  for (const html of pages) await extract(html);
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ work: pages.length, seconds: (user + system) / 1e6 / pages.length, ...findings }));
}
