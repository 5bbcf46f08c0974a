import { article, serve } from '@qrawl/testing';
import { afterEach, expect, it, vi } from 'vitest';
import { crawled } from '../engine/trial.js';
import { zoneOfUnresolved } from '../rules/addresses.js';

afterEach(() => vi.unstubAllEnvs());

it.each(['wiki', 'localhost', 'app.localhost', 'db.internal', 'db.internal.', 'printer.local', 'nas.home.arpa', 'com'])(
  'takes %s for a private name',
  async (name) => expect(await zoneOfUnresolved(name, { isSeed: false, resolvesPublicNames: false })).toBe('reserved'),
);

/** The hosts that a proxy is asked for. It answers every request itself, and the resolver is a stand-in. */
async function hostsAsked(seeds, resolvable = []) {
  const page = article('home', ['http://other.example.org/', 'http://wiki/', 'http://db.internal/']);
  const proxy = await serve(({ url }, response) => response.writeHead(url.endsWith('.txt') ? 404 : 200).end(page));
  for (const [name, value] of Object.entries({ http_proxy: proxy.origin, no_proxy: '', NO_PROXY: '' }))
    vi.stubEnv(name, value);
  const resolve = async (name) => (resolvable.includes(name) ? ['127.0.0.1'] : []);
  await crawled(proxy, { seeds, scope: 'all', depth: 1, network: { resolve, zoneOf: () => 'public' } });
  await proxy.close();
  return [...new Set(proxy.log.map(({ url }) => new URL(url).host))].sort();
}

it('crawls public names through a proxy where none resolves, and no private ones', async () => {
  expect(await hostsAsked('http://example.org/')).toEqual(['example.org', 'other.example.org']);
});

it('gives the proxy no unknown name where public ones resolve', async () => {
  expect(await hostsAsked('http://example.org/', ['example.org'])).toEqual(['example.org']);
});

it('crawls a private name that is a seed', async () => {
  expect(await hostsAsked('http://wiki/')).toEqual(['other.example.org', 'wiki']);
});
