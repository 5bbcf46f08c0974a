import { setTimeout } from 'node:timers/promises';
import { serve, type TestServer } from '@qrawl/testing';
import { generatedPage, pageNumber } from '../workloads/sites.js';

export const ANSWER_SECONDS = 0.1;

/** Serves a site of its own on each of 127.0.0.2, 127.0.0.3 and so on, slow to answer as distant hosts are. */
export function serveSlowHosts(hosts: number, pages: number, texts: string[]): Promise<TestServer[]> {
  const share = Math.floor(texts.length / hosts);
  return Promise.all(
    Array.from({ length: hosts }, (_, host) => {
      const ownTexts = texts.slice(host * share, (host + 1) * share);
      return serve(
        async (request, response) => {
          await setTimeout(ANSWER_SECONDS * 1000);
          const page = pageNumber(request.url!);
          if (page === undefined) response.writeHead(404).end();
          else response.writeHead(200, { 'Content-Type': 'text/html' }).end(generatedPage(page, pages, ownTexts));
        },
        `127.0.0.${host + 2}`,
      );
    }),
  );
}
