// Any site that the person visits can have their browser send requests here, by its own name or by ours.
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal.js';

/** Sent with every response. The page runs no script, and applies no style, but its own files. */
export const SAFETY_HEADERS: Record<string, string> = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-store',
};

export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** The port is not checked, as a tunnel may change it. */
const nameIn = (header: string): string =>
  header
    .toLowerCase()
    .replace(/(?<=^[^:]*|\]):\d+$/, '')
    .replace(/^\[(.*)\]$/, '$1');

export function guard(host: string, allowedHosts: readonly string[] = []): MiddlewareHandler {
  const own = isWildcard(host) ? hostname() : host;
  const names = new Set(['localhost', '127.0.0.1', '::1', own, ...allowedHosts].map(nameIn));
  return ({ req }, next) => {
    const [asked = '', origin, site] = ['host', 'origin', 'sec-fetch-site'].map((name) => req.header(name));
    // Only a name can be made to point here by someone else.
    if (!names.has(nameIn(asked)) && !(isWildcard(host) && isIP(nameIn(asked)))) {
      throw new Refusal(403, `The Host "${asked}" is not this server's. qrawl serve --allow-host adds a name.`);
    }
    if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== asked.toLowerCase()) {
      throw new Refusal(403, `Requests from the Origin "${origin}" are refused.`);
    }
    if (req.path.startsWith('/api/') && site !== undefined && site !== 'same-origin' && site !== 'none') {
      throw new Refusal(403, 'Requests from other sites are refused.');
    }
    return next();
  };
}
