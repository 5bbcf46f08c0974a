import { type Page, readPage, readResponse, sourceReader } from '../store/page.js';
import type { UrlRecord } from '../store/records.js';
import type { Tables } from '../store/tables.js';
import type { CrawledPage } from './options.js';

export interface Outbox {
  deliver(url: string): Promise<void>;
  /** Delivers the pages that an earlier run stored and did not get to hand over. */
  deliverLeftovers(): Promise<void>;
}

/** Most callers never read a page's HTML, so it is decoded on first use. */
function withHtml(page: Page, read: () => string): CrawledPage {
  let html: string | undefined;
  return {
    ...page,
    get html() {
      html ??= read();
      return html;
    },
    set html(value) {
      html = value;
    },
  };
}

/** Hands stored pages to the caller, one at a time, and crosses each off only when its handler has returned. */
export function createOutbox(tables: Tables, onPage: (page: CrawledPage) => unknown, signal: AbortSignal): Outbox {
  let lastDelivery: Promise<void> = Promise.resolve();

  function deliver(url: string): Promise<void> {
    lastDelivery = lastDelivery.then(async () => {
      signal.throwIfAborted();
      const record = tables.get<UrlRecord>('urls', url)!;
      if (record.serial !== undefined) {
        await onPage(withHtml(readPage(tables, record), await sourceReader(readResponse(tables, record.serial))));
      }
      tables.delete('outbox', url);
      await tables.commit();
    });
    return lastDelivery;
  }

  return {
    deliver,
    async deliverLeftovers() {
      for await (const entries of tables.scan('outbox')) for (const [url] of entries) await deliver(url);
    },
  };
}
