// Usage: readability.mjs print|warm FILE...
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { readPage, timeWarm } from './warm-pages.mjs';

function extract(html) {
  const article = new Readability(parseHTML(html).document).parse();
  return { title: article?.title, text: article?.textContent };
}

const [mode, ...files] = process.argv.slice(2);
if (mode === 'warm') await timeWarm(files, extract);
else for (const file of files) console.log(JSON.stringify({ id: file, ...extract(readPage(file)) }));
