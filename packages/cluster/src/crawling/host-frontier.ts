import { randomUUID } from 'node:crypto';
import { type Frontier, type Job, packVisits, type Settled, type Visit } from '@qrawl/crawler';
import type { Exchange, Reply, TurnInput } from './messages.js';

/** A batch is sized to take about this long, which is the most work that a worker's death undoes. */
const BATCH_MS = 5000;

export interface Batching {
  /** The URLs to ask for at first, and at most. */
  least: number;
  most: number;
  /** Visits are reported once their pages come to this size. */
  bytes: number;
}

/** The turn has gone to another worker, or the coordinator is gone. What was not reported will be fetched again. */
export class TurnLost extends Error {}

/** One host's part of the coordinator's frontier, as a worker sees it. URLs come, and visits go, in batches. */
export class HostFrontier implements Omit<Frontier, 'add'> {
  readonly #holder = randomUUID();
  readonly #jobs: Job[] = [];
  #visits: Exchange['visits'] = [];
  #bytes = 0;
  #want: number;
  #askedAt: number | undefined;
  /** The desk had no more, and has been told nothing since. */
  #isDry = false;
  #isOver = false;
  #line: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly input: TurnInput,
    private readonly crawlFolder: string,
    private readonly batching: Batching,
    private readonly call: (exchange: Exchange) => Promise<Reply>,
  ) {
    this.#want = batching.least;
  }

  async hosts(): Promise<string[]> {
    return this.#jobs.length > 0 || this.#mayAsk() ? [this.input.host] : [];
  }

  async take(): Promise<Job | undefined> {
    return (
      this.#jobs.shift() ??
      this.#inLine(async () => {
        if (this.#jobs.length === 0 && this.#mayAsk()) await this.#exchange(this.#nextWant());
        return this.#jobs.shift();
      })
    );
  }

  /** The desk takes back whatever is left at the end of the turn. */
  async release(job: Job): Promise<void> {
    this.#jobs.unshift(job);
  }

  async settle({ url }: Job, visit: Visit): Promise<Settled> {
    this.#visits.push({ url, visit });
    this.#bytes += (visit.page?.body.length ?? 0) + (visit.page?.text.length ?? 0);
    return { outcome: visit.outcome, hosts: this.#bytes >= this.batching.bytes ? await this.report() : [] };
  }

  /** Reports the visits so far. It gives the hosts that they gave work to. */
  report(): Promise<string[]> {
    return this.#inLine(async () => (this.#visits.length > 0 ? this.#exchange(0) : []));
  }

  #mayAsk(): boolean {
    return !this.#isOver && (!this.#isDry || this.#visits.length > 0);
  }

  #nextWant(): number {
    const { least, most } = this.batching;
    if (this.#askedAt === undefined) return least;
    const fitting = Math.floor((this.#want * BATCH_MS) / (performance.now() - this.#askedAt));
    this.#want = Math.max(least, Math.min(fitting, 4 * this.#want, most));
    return this.#want;
  }

  async #exchange(want: number): Promise<string[]> {
    const visited = this.#visits;
    [this.#visits, this.#bytes] = [[], 0];
    const isFirst = this.#askedAt === undefined;
    const packed = await packVisits(
      this.crawlFolder,
      visited.map(({ visit }) => visit),
    );
    const visits = visited.map(({ url }, i) => ({ url, visit: packed[i] }));
    const { jobs, hosts, verdict } = await this.call({ ...this.input, holder: this.#holder, isFirst, visits, want });
    if (verdict === 'refused') throw new TurnLost();
    if (want > 0) this.#askedAt = performance.now();
    this.#isOver ||= verdict === 'over';
    this.#isDry = jobs.length < want;
    this.#jobs.push(...jobs);
    return hosts;
  }

  /** After one failure, all fail. */
  #inLine<T>(step: () => Promise<T>): Promise<T> {
    const result = this.#line.then(step);
    this.#line = result;
    return result;
  }
}
