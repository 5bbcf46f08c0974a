import { createDispatcher, undici } from '@qrawl/network';
import type * as Undici from 'undici';

/** A proxy is on another machine, where these names would mean the proxy itself. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export type Fetch = (url: URL, init?: Undici.RequestInit) => Promise<Undici.Response>;

/** A `fetch` that goes through the proxy in `HTTP_PROXY` or `HTTPS_PROXY`, except to this machine and to `NO_PROXY`. */
export function createFetch(options: Undici.Agent.Options = {}): Fetch {
  const { Agent, fetch } = undici();
  const direct = new Agent(options);
  const proxied = createDispatcher(options);
  return (url, init) => fetch(url, { ...init, dispatcher: LOOPBACK.test(url.hostname) ? direct : proxied });
}

/** Why a request got no answer. `fetch` itself says only that it failed. */
export function networkFailure(error: unknown): string {
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause?.message || cause?.code || message;
}
