// Usage: readability.mjs print|warm FILE...
//        readability.mjs label FILE...    also prints each text, by the file's name
import { basename } from 'node:path';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { readPage, timeWarm } from './warm-pages.mjs';

const BLOCKS = 'p, div, br, li, dt, dd, td, th, pre, blockquote, figcaption, section, h1, h2, h3, h4, h5, h6';

function extract(html) {
  const article = new Readability(parseHTML(html).document).parse();
  return { title: article?.title, text: article?.textContent };
}

/** `textContent` joins the last word of a paragraph to the first of the next, which would count against its F1. */
function textInLines(html) {
  const { document } = parseHTML(
    `<html><body>${new Readability(parseHTML(html).document).parse()?.content ?? ''}</body></html>`,
  );
  for (const block of document.querySelectorAll(BLOCKS)) {
    block.before('\n');
    block.after('\n');
  }
  return document.body.textContent;
}

const [mode, ...files] = process.argv.slice(2);
if (mode === 'warm') await timeWarm(files, extract);
else if (mode === 'label') {
  const texts = Object.fromEntries(files.map((file) => [basename(file, '.html.gz'), textInLines(readPage(file))]));
  await timeWarm(files, extract, { texts });
} else for (const file of files) console.log(JSON.stringify({ id: file, ...extract(readPage(file)) }));
