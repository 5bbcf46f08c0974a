import { setTimeout as sleep } from 'node:timers/promises';
import type { Slot } from './slots.js';

const LONGEST_BACK_OFF_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 30;
/** A rise in response time smaller than this is noise. */
const NOTABLE_SLOWING_MS = 200;
/** So many slow answers in a row tell of the host, and not of one heavy page. */
const SLOW_ANSWERS = 3;

/** A host's pace as several processes share it. Times are in milliseconds. */
export interface SharedPace {
  /** Asks to make a request now. It gives 0 and keeps others off for `gap` after it, or gives how long to wait. */
  claim(gap: number): Promise<number>;
  /** Keeps others off for this long. */
  hold(wait: number): void;
}

/** When one host may next be asked. All times are in milliseconds. */
export class Pace {
  #delay: number;
  #lastRequest = Number.NEGATIVE_INFINITY;
  #heldUntil = 0;
  /** The extra gap that the host has earned by saying that it is overloaded. */
  #penalty = 0;
  #penalizedAt = 0;
  #recentLatencies: number[] = [];
  #usualLatency: number | undefined;
  #line: Promise<unknown> = Promise.resolve();

  readonly #shared: SharedPace | undefined;

  constructor(delay: number, shared?: SharedPace) {
    this.#delay = delay;
    this.#shared = shared;
  }

  /** The time between two requests, as things stand. */
  get gap(): number {
    const recent = this.#recentLatencies.length < SLOW_ANSWERS ? 0 : Math.min(...this.#recentLatencies);
    const isSlowing = recent > 2 * (this.#usualLatency ?? 0) + NOTABLE_SLOWING_MS;
    return this.#delay + Math.min(LONGEST_BACK_OFF_MS, this.#penalty + (isSlowing ? recent : 0));
  }

  /** The time until the host may be asked. It is 0 or less if that is now. */
  wait(): number {
    return Math.max(this.#lastRequest + this.gap, this.#heldUntil) - performance.now();
  }

  /** Waits until the host may be asked and the slot is held. The slot is free meanwhile, for other hosts to use. */
  turn(slot: Slot, signal: AbortSignal): Promise<void> {
    slot.release();
    const turn = this.#line.then(async () => {
      do {
        slot.release();
        while (this.wait() > 0) await sleep(Math.min(Math.ceil(this.wait()), LONGEST_TIMER_MS), undefined, { signal });
        await slot.hold();
        if (this.#shared) this.#holdHere(await this.#shared.claim(this.gap));
        signal.throwIfAborted();
      } while (this.wait() > 0);
      this.sent();
    });
    this.#line = turn.catch(() => {});
    return turn;
  }

  sent(): void {
    this.#lastRequest = performance.now();
  }

  /** For Crawl-delay, which never makes the crawl faster. */
  slowTo(delay: number): void {
    if (delay <= this.#delay) return;
    this.#delay = delay;
    this.#shared?.hold(this.wait());
  }

  holdFor(wait: number): void {
    this.#holdHere(wait);
    this.#shared?.hold(this.wait());
  }

  #holdHere(wait: number): void {
    this.#heldUntil = Math.max(this.#heldUntil, performance.now() + wait);
  }

  answered(latency: number): void {
    this.#recentLatencies = [...this.#recentLatencies, latency].slice(-SLOW_ANSWERS);
    this.#usualLatency = 0.95 * (this.#usualLatency ?? latency) + 0.05 * latency;
    this.#penalty = this.#penalty < 10 ? 0 : this.#penalty * 0.7;
  }

  /** Requests that began together and failed together count once. */
  overloaded(begunAt: number): void {
    if (begunAt < this.#penalizedAt) return;
    this.#penalizedAt = performance.now();
    this.#penalty = Math.min(LONGEST_BACK_OFF_MS, Math.max(100, this.#penalty * 1.5));
  }
}
