import { setTimeout as sleep } from 'node:timers/promises';
import { FetchFailure } from '../fetch/failure.js';
import { headerValues, type Response } from '../fetch/response.js';
import { HostUnavailable } from '../fetch/retry.js';
import type { Outcome } from '../outcome.js';
import { normalizeUrl, originOf } from '../urls/normalize.js';
import { normalizeWithRoute, withoutRoute } from '../urls/routes.js';
import { faultOf, type Resource, type ResourceRequest } from './resources.js';

// These are judgments.
/** Room for an app that is served as unbundled modules. */
const MOST_REQUESTS = 500;
/** A page may reload itself once or twice, as after storing a choice of language. */
const MOST_LOADS = 3;
/** A script may name one address and then another. The last counts, but the browser may have asked for the first already. */
const SECOND_THOUGHTS_MS = 250;

/** The sandbox leaves out pop-ups, downloads, dialogs and the sending of forms. Frames are crawled as links. */
const POLICY =
  "sandbox allow-scripts allow-same-origin; img-src data: blob:; font-src 'none'; media-src 'none'; frame-src 'none'; object-src 'none'";

/** The headers that the browser adds by itself, or that are the crawl's or the connection's to set. */
const NOT_THE_PAGES = /^(sec-|if-|(user-agent|referer|cookie|accept-(encoding|language)|cache-control|pragma)$)/;
/** The body is handed over decoded, and a refresh is followed as a link. */
const NOT_FOR_THE_BROWSER = /^(content-(encoding|length|disposition)|transfer-encoding|refresh)$/;

export interface BrowserRequest {
  /** With its fragment. */
  url: string;
  method: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  type: string;
  isNavigation: boolean;
}

export interface Reply {
  status: number;
  headers: { name: string; value: string }[];
  body: Uint8Array;
}

/** A page to render. */
export interface PageSource {
  /** With its route, if it has one. */
  url: string;
  /** Its body is decoded. */
  response: Response;
  isLocal: boolean;
}

/** A script, style sheet or piece of data that a page could not have. */
export interface Missing {
  url: string;
  reason: string;
}

/** Ends a rendering with an outcome. */
export class NotRendered extends Error {
  override name = 'NotRendered';

  constructor(readonly outcome: Outcome) {
    super(outcome.kind);
  }
}

/** Whether a request can change a page's text. The types are those of the DevTools protocol. */
function isNeeded(type: string, { accept, 'sec-purpose': purpose }: Record<string, string>): boolean {
  const isPrefetch = purpose !== undefined;
  if (isPrefetch || accept === 'text/event-stream') return false;
  // A worker's script has no type of its own.
  return ['Script', 'Stylesheet', 'XHR', 'Fetch'].includes(type) || (type === 'Other' && accept === '*/*');
}

function replyOf({ head, body }: Response): Reply {
  const names = Object.keys(head.headers).filter((name) => !NOT_FOR_THE_BROWSER.test(name));
  const headers = names.flatMap((name) => headerValues(head, name).map((value) => ({ name, value })));
  return { status: head.status, headers, body };
}

/** Only GET is ever sent, and the browser still checks that the real answer lets the page read it. */
function preflightReply(asked: Record<string, string>): Reply {
  const allowed = { origin: asked.origin, headers: asked['access-control-request-headers'], credentials: 'true' };
  const headers = Object.entries(allowed).map(([name, value = '']) => ({
    name: `access-control-allow-${name}`,
    value,
  }));
  return { status: 204, headers, body: new Uint8Array() };
}

/** Answers the requests of one page while it is rendered. */
export class PageLoad {
  readonly source: PageSource;
  readonly missing: Missing[] = [];
  /** How many of its requests the crawl is fetching. */
  waiting = 0;
  readonly #load: (request: ResourceRequest) => Promise<Resource>;
  #requests = 0;
  #loads = 0;
  #navigations = 0;

  constructor(source: PageSource, load: (request: ResourceRequest) => Promise<Resource>) {
    this.source = source;
    this.#load = load;
  }

  /** Gives nothing for a request that is refused. It throws whatever ends the rendering. */
  async answer({ url, method, type, isNavigation, headers }: BrowserRequest): Promise<Reply | undefined> {
    if (isNavigation) return this.#navigate(url);
    if (method === 'OPTIONS') return preflightReply(headers);
    const address = normalizeUrl(url);
    if (address === undefined || !isNeeded(type, headers)) return undefined;
    if (++this.#requests > MOST_REQUESTS)
      throw new NotRendered({ kind: 'over-limit', reason: `its scripts make more than ${MOST_REQUESTS} requests` });
    const chosen = Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_THE_PAGES.test(name)));
    const resource =
      method === 'GET' ? await this.#fetch(address, chosen) : new FetchFailure('blocked', `a crawl sends no ${method}`);
    const reason = faultOf(resource);
    if (reason !== undefined) this.missing.push({ url: address, reason });
    return resource instanceof FetchFailure ? undefined : replyOf(resource);
  }

  async #navigate(url: string): Promise<Reply | undefined> {
    const { source } = this;
    const navigation = ++this.#navigations;
    const isElsewhere = this.#loads > 0 && normalizeUrl(url) !== withoutRoute(source.url);
    const to = isElsewhere ? normalizeWithRoute(url) : undefined;
    if (to !== undefined) {
      await sleep(SECOND_THOUGHTS_MS);
      if (navigation < this.#navigations) return undefined;
      throw new NotRendered({ kind: 'redirected', to });
    }
    if (++this.#loads > MOST_LOADS) throw new NotRendered({ kind: 'failed', reason: 'it keeps reloading itself' });
    const reply = replyOf(source.response);
    return { ...reply, headers: [...reply.headers, { name: 'content-security-policy', value: POLICY }] };
  }

  async #fetch(url: string, headers: Record<string, string>): Promise<Resource> {
    this.waiting++;
    try {
      return await this.#load({ url, headers, mayBeLocal: this.source.isLocal });
    } catch (error) {
      // If the page's own host is away, the page stays queued.
      if (!(error instanceof HostUnavailable) || originOf(url) === originOf(this.source.url)) throw error;
      return new FetchFailure('no-answer', error.message);
    } finally {
      this.waiting--;
    }
  }
}
