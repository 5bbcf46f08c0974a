import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export interface TestServer {
  origin: string;
  /** Every request so far; `time` is from `performance.now()`. */
  log: { method: string; url: string; headers: IncomingHttpHeaders; time: number }[];
  close(): Promise<void>;
}

/** Serves on a free loopback port. */
export async function serve(listener: RequestListener, host = '127.0.0.1'): Promise<TestServer> {
  const log: TestServer['log'] = [];
  const server = createServer((request, response) => {
    log.push({ method: request.method!, url: request.url!, headers: request.headers, time: performance.now() });
    listener(request, response);
  });
  await once(server.listen(0, host), 'listening');
  return {
    origin: `http://${host}:${(server.address() as AddressInfo).port}`,
    log,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

const TYPES: Record<string, string> = { '.html': 'text/html', '.txt': 'text/plain', '.xml': 'application/xml' };

/** Serves a folder of static files on a free loopback port. */
export function serveFolder(folder: string): Promise<TestServer> {
  return serve(async (request, response) => {
    try {
      const { pathname } = new URL(request.url!, 'http://localhost');
      const file = join(folder, join('/', decodeURIComponent(pathname).replace(/\/$/, '/index.html')));
      const body = await readFile(file);
      response.writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' }).end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
}
