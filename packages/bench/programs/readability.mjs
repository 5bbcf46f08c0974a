// Usage: readability.mjs FILE...
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';

for (const file of process.argv.slice(2)) {
  const bytes = readFileSync(file);
  const { document } = parseHTML(String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes));
  const article = new Readability(document).parse();
  console.log(JSON.stringify({ id: file, title: article?.title, text: article?.textContent }));
}
