import { usesProxy } from '@qrawl/network';
import { mayConnect, type Zone } from '../rules/addresses.js';
import type { CrawlSettings } from '../settings.js';
import { hostOf } from '../urls/normalize.js';
import { type AddressBook, createAddressBook, type Network } from './address-book.js';
import { type BodyLimits, download } from './download.js';
import { asFailure, FetchFailure } from './failure.js';
import type { Fetcher } from './fetcher.js';
import { HttpFetcher } from './fetchers/http.js';
import { type FetcherName, openFetcher } from './fetchers/registry.js';
import type { Identity } from './identity.js';
import { Pace, type SharedPace } from './pace.js';
import type { Response } from './response.js';
import type { Slot } from './slots.js';

/** One request of a crawl. */
export interface ClientRequest extends BodyLimits {
  url: string;
  slot: Slot;
  mayBeLocal: boolean;
  /** The headers that make it conditional, such as `if-none-match`. */
  conditions?: Record<string, string>;
  /** Those that a rendered page chose. Except for `accept`, the crawl's own come before them. */
  headers?: Record<string, string>;
}

export interface ClientResponse extends Response {
  /** Whether it came from an address that is not public. */
  isLocal: boolean;
  /** In milliseconds. */
  latency: number;
}

export interface ClientOptions {
  settings: CrawlSettings;
  identity: Identity;
  seeds: string[];
  signal: AbortSignal;
  network?: Network;
  /** By default `http`. */
  fetcher?: FetcherName | Fetcher;
  sharePace?(host: string): SharedPace;
}

/** Every request of a crawl goes through here, and so passes the address rule and waits for its host's turn. */
export class Client {
  readonly #options: ClientOptions;
  readonly #addresses: AddressBook;
  readonly #http: HttpFetcher;
  readonly #underWay = new Set<() => void>();
  readonly #seedHosts: Set<string>;
  readonly #paces = new Map<string, Pace>();
  #fetcher: Promise<Fetcher> | undefined;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#addresses = createAddressBook(options.network);
    this.#http = new HttpFetcher(this.#addresses.lookup);
    this.#seedHosts = new Set(options.seeds.map(hostOf));
  }

  pace(url: string): Pace {
    const host = hostOf(url);
    const { settings, sharePace } = this.#options;
    if (!this.#paces.has(host)) this.#paces.set(host, new Pace(settings.delay * 1000, sharePace?.(host)));
    return this.#paces.get(host)!;
  }

  async #zone(url: string): Promise<Zone> {
    const hostname = hostOf(url).replace(/:\d+$/, '');
    try {
      return await this.#addresses.zoneOfHost(hostname);
    } catch (error) {
      // Behind a proxy, this machine may know no outside names.
      const isSeed = this.#seedHosts.has(hostOf(url));
      const zone = usesProxy() ? await this.#addresses.zoneBehindProxy(hostname, isSeed) : undefined;
      if (zone === undefined) throw asFailure(error);
      return zone;
    }
  }

  async isLocal(url: string): Promise<boolean> {
    return (await this.#zone(url)) !== 'public';
  }

  /** Makes one request. It throws a `FetchFailure`, or the signal's reason. */
  async get({ url, slot, mayBeLocal, conditions, headers, ...limits }: ClientRequest): Promise<ClientResponse> {
    const { identity, settings, signal } = this.#options;
    signal.throwIfAborted();
    this.#fetcher ??= openFetcher(this.#options.fetcher ?? 'http', this.#http);
    const fetcher = await this.#fetcher;
    const zone = await this.#zone(url);
    if (!mayConnect(zone, { mayBeLocal, isSeedHost: this.#seedHosts.has(hostOf(url)) })) {
      throw new FetchFailure('blocked', 'not a public address');
    }
    const isLocal = zone !== 'public';
    const pace = this.pace(url);
    await pace.turn(slot, signal);
    let sentAt = performance.now();
    let latency = 0;
    const outgoing = {
      url,
      headers: {
        ...headers,
        ...identity.headersFor(url),
        ...(headers?.accept && { accept: headers.accept }),
        ...conditions,
      },
      onSent() {
        pace.sent();
        sentAt = performance.now();
      },
    };
    try {
      const response = await download(fetcher, outgoing, {
        ...limits,
        timeout: settings.timeout,
        underWay: this.#underWay,
        wantsBody(head) {
          latency = performance.now() - sentAt;
          return limits.wantsBody(head);
        },
      });
      await identity.takeCookies(url, response.head);
      return { ...response, isLocal, latency };
    } catch (error) {
      signal.throwIfAborted();
      throw asFailure(error);
    }
  }

  /** Fails every request that is under way. */
  async close(): Promise<void> {
    for (const stop of this.#underWay) stop();
    // A fetcher that could not be opened has failed its requests already.
    const opening = this.#fetcher?.catch(() => undefined);
    this.#fetcher = undefined;
    await Promise.all([this.#http.close(), opening?.then((fetcher) => fetcher?.close?.())]);
  }
}
