import { decodedBody, type Response, type ResponseHead } from '../fetch/response.js';
import type { PageText } from '../pages/process.js';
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

export function readResponse(tables: Tables, serial: number): Response {
  return { head: tables.get('heads', serialKey(serial))!, body: tables.getBytes('bodies', serialKey(serial))! };
}

/** A response's body as text: the page's HTML. */
export async function readSource(response: Response): Promise<string> {
  const { sourceOf } = await import('../pages/content.js');
  return sourceOf(response.head, decodedBody(response, 2 ** 31));
}
