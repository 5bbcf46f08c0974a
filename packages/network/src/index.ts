import { createRequire } from 'node:module';
import { InputError } from '@qrawl/errors';
import type * as Undici from 'undici';

/** Loads undici on first use, so that a program that makes no request does without it. */
export function undici(): typeof Undici {
  return createRequire(import.meta.url)('undici');
}

/** A proxy's address from the environment, where people often leave out the scheme. */
function proxyIn(variable: 'http_proxy' | 'https_proxy'): string | undefined {
  const address = process.env[variable] || process.env[variable.toUpperCase()];
  if (!address) return undefined;
  return address.includes('://') ? address : `http://${address}`;
}

export function usesProxy(): boolean {
  return proxyIn('http_proxy') !== undefined || proxyIn('https_proxy') !== undefined;
}

/** Connects through the proxy in `HTTP_PROXY` or `HTTPS_PROXY`, if there is one, except to the hosts in `NO_PROXY`. */
export function createDispatcher(options: Undici.Agent.Options): Undici.Dispatcher {
  const { Agent, EnvHttpProxyAgent } = undici();
  if (!usesProxy()) return new Agent(options);
  const proxies = { httpProxy: proxyIn('http_proxy'), httpsProxy: proxyIn('https_proxy') };
  try {
    return new EnvHttpProxyAgent({ ...options, ...proxies, proxyTunnel: false });
  } catch {
    throw new InputError('The proxy in HTTP_PROXY or HTTPS_PROXY is not a valid URL.');
  }
}
