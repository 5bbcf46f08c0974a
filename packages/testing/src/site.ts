import { hash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { serve, type TestServer } from './server.js';

/** A string is an HTML page. */
export type Reply = string | { status?: number; headers?: OutgoingHttpHeaders; body?: string | Uint8Array };

/** A function that gives nothing has answered by itself, or never will. `visit` counts from 1. */
export type Route =
  | Reply
  | ((
      request: IncomingMessage,
      visit: number,
      response: ServerResponse,
    ) => Reply | undefined | Promise<Reply | undefined>);

export interface TestSite extends TestServer {
  /** By path and query, then by path, then `*`. They may be changed while the site runs. */
  routes: Record<string, Route>;
  /** The paths requested so far, less robots.txt. */
  paths(): string[];
}

/** Words that depend only on the name, and resemble no other name's. */
export function prose(name: string, words = 60): string {
  const word = (index: number) =>
    hash('md5', `${name} ${index}`)
      .slice(0, 6)
      .replace(/\d/g, (digit) => 'ghiklmnopr'[+digit]);
  return Array.from({ length: words }, (_, index) => word(index)).join(' ');
}

/** A page with a text of its own and a link to each target. */
export function article(name: string, targets: string[] = [], extra = ''): string {
  const links = targets.map((target) => `<a href="${target}">to ${target}</a>`).join(' ');
  return `<!doctype html><title>${name}</title><main><p>${prose(name)}</p>${extra}</main><nav>${links}</nav>`;
}

/** Routes for a front page and the pages `/p1` to `/pN` that it links to. */
export function hubOf(pages: number, name = ''): Record<string, Route> {
  const paths = Array.from({ length: pages }, (_, index) => `/p${index + 1}`);
  return { '/': article(`${name}/`, paths), ...Object.fromEntries(paths.map((path) => [path, article(name + path)])) };
}

export function redirectTo(location: string, status = 302, headers: OutgoingHttpHeaders = {}): Reply {
  return { status, headers: { location, ...headers } };
}

export function plainText(body: string | Uint8Array): Reply {
  return { headers: { 'content-type': 'text/plain' }, body };
}

export function sitemapOf(urls: string[]): { headers: OutgoingHttpHeaders; body: string } {
  const entries = urls.map((url) => `<url><loc>${url}</loc></url>`);
  return { headers: { 'content-type': 'application/xml' }, body: `<urlset>${entries.join('')}</urlset>` };
}

/** Serves a table of routes on a free loopback port. */
export async function serveSite(routes: Record<string, Route>, host?: string): Promise<TestSite> {
  const visits = new Map<string, number>();
  const server = await serve(async (request, response) => {
    const target = request.url!;
    const [path] = target.split('?');
    visits.set(target, (visits.get(target) ?? 0) + 1);
    const route = routes[target] ??
      routes[path] ??
      (path === '/robots.txt' ? undefined : routes['*']) ?? { status: 404 };
    const reply = typeof route === 'function' ? await route(request, visits.get(target)!, response) : route;
    if (reply === undefined) return;
    const {
      status = 200,
      headers,
      body,
    } = typeof reply === 'string' ? ({ body: reply } as Exclude<Reply, string>) : reply;
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
  }, host);
  return { ...server, routes, paths: () => server.log.map(({ url }) => url).filter((url) => url !== '/robots.txt') };
}
