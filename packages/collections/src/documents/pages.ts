// Files that are one document each.
import { InputError, plainError } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import type { Input } from '../input/input.js';
import { wholeText } from '../input/text.js';
import type { DocumentFormat, Reading } from './options.js';

export type Page = Omit<Document, 'id'>;

export function charsetOf(contentType = ''): string | undefined {
  return /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
}

async function htmlPage({ name }: Input, bytes: Buffer, { html, encoding }: Reading): Promise<Page> {
  try {
    return await html.extract(bytes, encoding && 'utf-8');
  } catch (thrown) {
    const error = plainError(thrown);
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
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

function markdownPage(source: string): Page {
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

export async function pageOf(input: Input, bytes: Buffer, format: DocumentFormat, reading: Reading): Promise<Page> {
  if (format === 'html') return htmlPage(input, bytes, reading);
  const text = wholeText(input, bytes);
  return format === 'markdown' ? markdownPage(text) : { text: text.trim() };
}
