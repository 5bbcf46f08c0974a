import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from 'htmlparser2';

export interface PageText {
  words: string[];
  headings: string[];
}

const HIDDEN = /^(script|style)$/;
const HEADING = /^h[1-6]$/;

export function splitWords(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** Not qrawl's extractor: a workload must stay the same when qrawl changes. */
function pageText(html: string): PageText {
  const pieces: string[] = [];
  const headings: string[] = [];
  let hidden = false;
  let headingStart = 0;
  new Parser({
    onopentagname(name) {
      hidden = HIDDEN.test(name);
      pieces.push(' ');
      if (HEADING.test(name)) headingStart = pieces.length;
    },
    ontext(text) {
      if (!hidden) pieces.push(text);
    },
    onclosetag(name) {
      hidden = false;
      pieces.push(' ');
      if (HEADING.test(name)) headings.push(pieces.slice(headingStart).join(''));
    },
  }).end(html);
  return { words: splitWords(pieces.join('')), headings };
}

export function htmlFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .sort()
    .map((name) => join(folder, name));
}

export function* readPages(folder: string): Generator<PageText> {
  for (const file of htmlFiles(folder)) yield pageText(readFileSync(file, 'utf8'));
}
