import { hasRedis, scratchFolder, startRedis } from '@qrawl/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { mergeSettings } from '../../../crawler/src/engine/settings.js';
import { describeFrontierContract } from '../../../crawler/src/frontier/contract.js';
import { LocalFrontier } from '../../../crawler/src/frontier/local.js';
import { createRules } from '../../../crawler/src/rules/scope.js';
import { FORMAT } from '../../../crawler/src/store/records.js';
import { Tables } from '../../../crawler/src/store/tables.js';
import { connect } from '../redis/connection.js';
import { answerCalls, Caller } from './calls.js';
import { Desk } from './desk.js';
import { HostFrontier, TurnLost } from './host-frontier.js';
import { Paces } from './paces.js';

describe.skipIf(!hasRedis())('over Redis', () => {
  let server;
  let connection;
  beforeAll(async () => {
    server = await startRedis();
    connection = await connect({ redis: server.url });
  });
  afterAll(() => {
    connection.redis.disconnect();
    return server.kill();
  });

  /** A coordinator's desk, and workers' frontiers that reach it through Redis with batches of one. */
  async function openDesk(seeds, given) {
    const folder = scratchFolder();
    const settings = mergeSettings(undefined, given);
    const state = { format: FORMAT, settings, seeds: Object.fromEntries(seeds.map((seed) => [seed, seed])) };
    const tables = await Tables.open(folder);
    const own = await LocalFrontier.open(tables, state, await createRules(settings, state.seeds));
    const turns = new Map();
    const shift = { frontier: own, stop: new AbortController(), unavailable: new Map(), onSettled: async () => {} };
    const desk = new Desk(shift, (input) => new Promise(() => turns.set(input.host, input)));
    const answerer = answerCalls(connection, (exchange) => desk.exchange(exchange), expect.unreachable);
    const caller = new Caller(connection, answerer.inbox);
    onTestFinished(() => Promise.all([answerer.close(), caller.close(true), tables.close()]));

    function newHolder(host) {
      desk.wake(host);
      return new HostFrontier(turns.get(host), folder, { least: 1, most: 1, bytes: 0 }, (exchange) =>
        caller.call(exchange),
      );
    }
    return { own, newHolder };
  }

  describeFrontierContract('a cluster', async (seeds, given) => {
    const { own, newHolder } = await openDesk(seeds, given);
    // The crash is a worker's: its successor has the same turns, and knows nothing.
    async function newWorker() {
      const holders = new Map();
      const holderOf = (host) => holders.get(host) ?? holders.set(host, newHolder(host)).get(host);
      return {
        add: (jobs) => own.add(jobs),
        hosts: () => own.hosts(),
        take: (host) => holderOf(host).take(),
        release: (job) => holderOf(new URL(job.url).host).release(job),
        settle: (job, visit) => holderOf(new URL(job.url).host).settle(job, visit),
      };
    }
    return { frontier: await newWorker(), reopen: newWorker };
  });

  it('records nothing from a worker that was taken for dead', async () => {
    const { own, newHolder } = await openDesk(['http://a.test/'], {});
    await own.add([{ url: 'http://a.test/', depth: 0, seed: 'http://a.test/' }]);
    const finding = (url) => ({ outcome: { kind: 'noindex', reason: 'test' }, wasTried: true, found: [url] });
    const [sleeper, successor] = [newHolder('a.test'), newHolder('a.test')];
    const [stale, job] = [await sleeper.take(), await successor.take()];
    await expect(sleeper.settle(stale, finding('http://a.test/stale'))).rejects.toBeInstanceOf(TurnLost);
    await successor.settle(job, finding('http://a.test/fresh'));
    expect([await successor.take(), await successor.take()]).toMatchObject([{ url: 'http://a.test/fresh' }, undefined]);
  });

  it('keeps other workers off a host for its delay, and for as long as it asks', async () => {
    const [first, second] = [new Paces(connection.redis), new Paces(connection.redis)];
    expect(await first.share('paced.test').claim(60_000)).toBe(0);
    expect(await second.share('paced.test').claim(0)).toBeGreaterThan(30_000);
    first.share('paced.test').hold(600_000);
    expect(await second.share('paced.test').claim(0)).toBeGreaterThan(300_000);
    await first.handOver('paced.test', 0);
    await expect.poll(() => second.share('paced.test').claim(0)).toBe(0);
  });
});
