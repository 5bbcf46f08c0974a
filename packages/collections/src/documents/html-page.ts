import { extractHtml, type TextMode } from '@qrawl/crawler';
import type { Page } from './pages.js';

export interface HtmlTask {
  bytes: Uint8Array;
  charset?: string;
  text?: TextMode;
}

export async function extractPage({ bytes, ...options }: HtmlTask): Promise<Page> {
  const { title, text } = await extractHtml(bytes, options);
  return title ? { title, text } : { text };
}
