// Files that are one document each.
import { extractHtml } from '@qrawl/crawler';
import type { Document } from '@qrawl/indexer';
import { type Input, readWhole } from '../input/input.js';
import { readText } from '../input/text.js';
import type { DocumentOptions } from './options.js';

export type Page = Omit<Document, 'id'>;

export function charsetOf(contentType = ''): string | undefined {
  return /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
}

export async function htmlPage(bytes: Uint8Array, { text: mode }: DocumentOptions, charset?: string): Promise<Page> {
  const { title, text } = await extractHtml(bytes, { text: mode, charset });
  return title ? { title, text } : { text };
}

export async function readHtmlPage(input: Input, options: DocumentOptions): Promise<Page> {
  return htmlPage(await readWhole(input), options, options.encoding && 'utf-8');
}

export async function readTextPage(input: Input): Promise<Page> {
  return { text: (await readText(input)).trim() };
}

/** Marks and link targets go, since they would be searched and shown as words. */
function proseOf(markdown: string): string {
  return markdown
    .replace(/<!--[\s\S]*?(-->|$)/g, '')
    .replace(/^ {0,3}(\[[^\]\n]+\]:[ \t]*\S+.*|[-=*_]{3,}[ \t]*)$/gm, '')
    .replace(/^ {0,3}(#{1,6}[ \t]+|>[ \t]?)/gm, '')
    .replace(/!?\[([^[\]]*)\]\((?:[^()\n]|\([^()\n]*\))*\)/g, '$1')
    .replace(/<\/?(a|br|img|p|div|span|details|summary|sub|sup|kbd|h[1-6]|table|t[rdh])(\s[^<>]*)?\/?>/gi, ' ')
    .replace(/\*\*|`/g, '');
}

export async function readMarkdownPage(input: Input): Promise<Page> {
  const source = await readText(input);
  const [frontMatter = ''] = /^(---|\+\+\+)[ \t]*\n[\s\S]*?\n\1[ \t]*(?:\n|$)/.exec(source) ?? [];
  const declared = /^title[ \t]*[:=][ \t]*(["']?)(.+)\1[ \t]*$/m.exec(frontMatter)?.[2];
  const parts = source.slice(frontMatter.length).split(/^ {0,3}(?:```|~~~).*$/m);
  const heading = /^(?:# +(.+)|(.+)\n={3,} *)$/m.exec(parts[0]);
  if (heading && declared === undefined) parts[0] = parts[0].replace(heading[0], '');
  const title = declared ?? proseOf(heading?.[1] ?? heading?.[2] ?? '');
  const text = parts
    .map((part, i) => (i % 2 === 0 ? proseOf(part) : part))
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  return title ? { title: title.trim(), text } : { text };
}
