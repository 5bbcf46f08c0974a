import { createRequire } from 'node:module';
import type { LookupFunction } from 'node:net';
import { InputError } from '@qrawl/errors';
import type { Agent, Dispatcher } from 'undici';
import { originOf } from '../urls/normalize.js';
import { FetchFailure, type Response, type ResponseHead, tooLarge } from './response.js';

export interface Request {
  url: string;
  headers: Record<string, string>;
  wantsBody(head: ResponseHead): boolean;
  maxBytes: number;
  /** Past `maxBytes`, give what has come instead of failing. */
  truncates?: boolean;
  /** Called as the request leaves, which may be well after the call if a connection must be made. */
  onSent(): void;
}

const MAX_HEADER_BYTES = 256 * 1024;
/** An unwanted body this small is read anyway, which is cheaper than a new connection. */
const DRAIN_BYTES = 64 * 1024;
const DRAIN_MS = 200;
const PROXY_VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'];

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was reset',
  EPIPE: 'the connection was closed',
  UND_ERR_SOCKET: 'the connection was closed',
  ENOTFOUND: 'the host name was not found',
  EAI_AGAIN: 'the host name could not be looked up',
  ENETUNREACH: 'the network is unreachable',
  EHOSTUNREACH: 'the host is unreachable',
  ETIMEDOUT: 'the connection timed out',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  ERR_SSL_WRONG_VERSION_NUMBER: 'it does not speak https',
};

/** Names a network error in plain words. */
export function asFailure(error: NodeJS.ErrnoException, hasAnswered = false): FetchFailure {
  if (error instanceof FetchFailure) return error;
  const { code = '' } = error;
  if (code === 'UND_ERR_HEADERS_OVERFLOW') return new FetchFailure('limit', 'headers larger than 256 KB');
  if (hasAnswered) return new FetchFailure('cut-short', 'the body was cut short');
  if (error.name === 'HTTPParserError') return new FetchFailure('invalid', 'the answer is not valid HTTP');
  return new FetchFailure('no-answer', CAUSES[code] ?? error.message.split('\n')[0], code);
}

function createDispatcher(options: Agent.Options, usesProxy: boolean): Dispatcher {
  const require = createRequire(import.meta.url);
  // The whole of undici, with fetch, WebSocket and caches, takes three times as long to load as its Agent.
  if (!usesProxy) return new (require('undici/lib/dispatcher/agent.js') as typeof Agent)(options);
  const { EnvHttpProxyAgent } = require('undici') as typeof import('undici');
  const [httpProxy, httpsProxy] = ['http_proxy', 'https_proxy']
    .map((name) => process.env[name] || process.env[name.toUpperCase()])
    .map((address) => (!address || address.includes('://') ? address : `http://${address}`));
  try {
    return new EnvHttpProxyAgent({ ...options, httpProxy, httpsProxy, proxyTunnel: false });
  } catch {
    throw new InputError('The proxy in HTTP_PROXY or HTTPS_PROXY is not a valid URL.');
  }
}

/** Owns the connections. It makes single GET requests, under limits on time and size, and follows nothing. */
export class Transport {
  readonly usesProxy: boolean = PROXY_VARIABLES.some((name) => process.env[name]);
  readonly #dispatcher: Dispatcher;
  readonly #seconds: number;

  constructor(lookup: LookupFunction, timeoutSeconds: number) {
    this.#seconds = timeoutSeconds;
    const connect = { lookup, autoSelectFamily: true };
    const options = { connect, maxHeaderSize: MAX_HEADER_BYTES, headersTimeout: 0, bodyTimeout: 0 };
    this.#dispatcher = createDispatcher(options, this.usesProxy);
  }

  get({ url, headers, wantsBody, maxBytes, truncates, onSent }: Request): Promise<Response> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let size = 0;
      let head: ResponseHead | undefined;
      let isWanted = false;
      let isOver = false;
      let exchange: Dispatcher.DispatchController | undefined;

      const end = (failure?: FetchFailure) => {
        if (isOver) return;
        isOver = true;
        clearTimeout(timer);
        if (failure && (head === undefined || isWanted)) reject(failure);
        else resolve({ head: head!, body: Buffer.concat(chunks) });
      };
      const abandon = (failure?: FetchFailure) => {
        end(failure);
        exchange?.abort(failure ?? new Error('The rest is not needed.'));
      };
      const timer = setTimeout(() => {
        const limit = `${this.#seconds} s`;
        if (head === undefined) abandon(new FetchFailure('no-answer', `no answer in ${limit}`, 'TIMEOUT'));
        else abandon(new FetchFailure('limit', `slower than ${limit}`));
      }, this.#seconds * 1000);

      const origin = originOf(url);
      this.#dispatcher.dispatch(
        { origin, path: url.slice(origin.length), method: 'GET', headers: { ...headers } },
        {
          onRequestStart(controller) {
            exchange = controller;
            if (isOver) abandon();
            else onSent();
          },
          onResponseStart(_, status, received, statusText = '') {
            if (status < 200) return;
            head = { status, statusText, headers: received, fetchedAt: new Date().toISOString() };
            isWanted = wantsBody(head);
            const length = Number(received['content-length']);
            if (isWanted ? length > maxBytes && !truncates : length > DRAIN_BYTES) abandon(tooLarge(maxBytes));
            // A body of unknown length may never end, so an unwanted one gets only a moment.
            if (!isWanted && Number.isNaN(length)) setTimeout(abandon, DRAIN_MS).unref();
          },
          onResponseData(_, chunk) {
            size += chunk.length;
            if (isWanted) chunks.push(chunk);
            if (size > (isWanted ? maxBytes : DRAIN_BYTES)) abandon(truncates ? undefined : tooLarge(maxBytes));
          },
          onResponseEnd() {
            exchange = undefined;
            end();
          },
          onResponseError: (_, error) => end(asFailure(error, head !== undefined)),
        },
      );
    });
  }

  /** Fails every request that is under way. */
  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}
