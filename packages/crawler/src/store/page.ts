import { decodedBody, type ResponseHead } from '../fetch/response.js';
import type { PageText } from '../pages/process.js';
import { documentOf, type RenderedResponse } from '../pages/rendered.js';
import type { UrlRecord } from './records.js';
import { serialKey, type Tables } from './tables.js';

/** A kept page. */
export interface Page extends Omit<PageText, 'fragments'> {
  /** Its normalised URL. */
  id: string;
  url: string;
  /** Links from a seed. */
  depth: number;
  /** In ISO 8601. */
  fetchedAt: string;
}

export function readPage(tables: Tables, { url, depth, serial }: UrlRecord): Page {
  const { fetchedAt } = tables.get<ResponseHead>('heads', serialKey(serial!))!;
  return { id: url, url, ...tables.get<PageText>('texts', serialKey(serial!))!, depth, fetchedAt };
}

export function readResponse(tables: Tables, serial: number): RenderedResponse {
  const key = serialKey(serial);
  const response = { head: tables.get<ResponseHead>('heads', key)!, body: tables.getBytes('bodies', key)! };
  return response.head.isRendered ? { ...response, rendered: tables.getBytes('rendered', key) } : response;
}

/** Gives a way to read a page's HTML, after its scripts have run if it was rendered. */
export async function sourceReader(response: RenderedResponse): Promise<() => string> {
  const { sourceOf } = await import('../pages/content.js');
  const document = documentOf(response);
  return () => sourceOf(document.head, decodedBody(document, 2 ** 31));
}
