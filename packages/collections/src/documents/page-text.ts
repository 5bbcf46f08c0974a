import { omissionOf, readContent, type TextChoice } from '@qrawl/extract';
import type { Document } from '@qrawl/indexer';
import { metadataOf } from './metadata.js';

export type PageText = Pick<Document, 'title' | 'text' | 'metadata'>;

export interface ExtractedPage extends PageText {
  /** What is missing from the text, for a note. */
  omission?: string;
}

export interface PageTask extends TextChoice {
  /** The name of a content type. */
  type: string;
  bytes: Uint8Array;
  charset?: string;
}

/** Only what is indexed, so that little has to pass between threads. */
export async function pageText({ type, bytes, ...options }: PageTask): Promise<ExtractedPage> {
  const content = await readContent(type, bytes, { ...options, isSaved: true });
  const { title, text, language, date } = content;
  const metadata = metadataOf({ date, language }, ['date', 'language']);
  return { ...(title && { title }), text, ...(metadata && { metadata }), omission: omissionOf(content) };
}
