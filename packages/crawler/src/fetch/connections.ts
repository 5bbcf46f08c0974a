import type { LookupFunction, Socket } from 'node:net';
import { createDispatcher, undici } from '@qrawl/network';
import type * as Undici from 'undici';
import { MAX_HEADER_BYTES } from './failure.js';
import { withRepairedHead } from './repair.js';

export interface Connections {
  strict: Undici.Dispatcher;
  /** Repairs the first response of each connection, so a request through it must close its connection. */
  repairing: Undici.Dispatcher;
}

function repairingConnector(connect: Undici.buildConnector.connector): Undici.buildConnector.connector {
  return (target, done) =>
    connect(target, (error, socket) => {
      if (error) done(error, null);
      else done(null, withRepairedHead(socket!) as Socket);
    });
}

export function openConnections(lookup: LookupFunction): Connections {
  const { buildConnector, Pool } = undici();
  const shared = {
    connect: buildConnector({ lookup, autoSelectFamily: true }),
    maxHeaderSize: MAX_HEADER_BYTES,
    // One limit covers the whole request instead.
    headersTimeout: 0,
    bodyTimeout: 0,
  };

  /** The connector that undici passes is ours, or its own that leads through the proxy. */
  function repairingPool(origin: string | URL, options: object): Undici.Dispatcher {
    const { connect } = options as typeof shared;
    return new Pool(origin, { ...options, connect: repairingConnector(connect) });
  }

  return { strict: createDispatcher(shared), repairing: createDispatcher({ ...shared, factory: repairingPool }) };
}
