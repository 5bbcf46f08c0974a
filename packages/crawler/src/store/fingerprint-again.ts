import { fingerprintPage } from '../duplicates/fingerprint.js';
import { decodedBody } from '../fetch/response.js';
import { contentOf } from '../pages/content.js';
import { mediaOf } from '../pages/media.js';
import type { PageText } from '../pages/process.js';
import { readResponse } from './page.js';
import type { UrlRecord } from './records.js';
import { serialKey, type Tables } from './tables.js';

/**
 * Format 1 took pages that were only alike for copies, and its fingerprints lack what tells them apart. This makes each
 * again from the stored text, which stays as it is, and from all else in the stored response.
 */
export async function fingerprintAgain(tables: Tables): Promise<void> {
  for await (const entries of tables.scan<UrlRecord>('urls')) {
    for (const [url, { serial }] of entries) {
      if (serial === undefined || tables.get('prints', serialKey(serial)) === undefined) continue;
      const response = readResponse(tables, serial);
      const bytes = decodedBody(response, 2 ** 31);
      const content = await contentOf(response.head, bytes, { url, keepsLeftOut: true });
      const isHtml = mediaOf(response.head, bytes) === 'html';
      const stored = { canonical: undefined, ...tables.get<PageText>('texts', serialKey(serial))! };
      // The stored text was chosen by other rules, which may have left out more.
      const storedLines = new Set(stored.text.split('\n'));
      const lines = `${content.text}\n${content.leftOut ?? ''}`.split('\n');
      content.leftOut = lines.filter((line) => line !== '' && !storedLines.has(line)).join('\n');
      tables.put('prints', serialKey(serial), fingerprintPage(url, { ...content, ...stored }, { bytes, isHtml }));
    }
    await tables.commit();
  }
}
