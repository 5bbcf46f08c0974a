// Each scenario runs a command unbroken, and then again and again with `kill -9` at a random moment of that time.
import assert from 'node:assert/strict';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Workplace } from '../workplace.js';

export interface KillPlan {
  kills: number;
  seed: number;
  /** 1 is a second or so of work. */
  scale: number;
}

/** Gives how many of the kills struck before the command had ended by itself. */
export type Scenario = (plan: KillPlan) => Promise<number>;

/** The first part of a command's time is Node starting, when a kill can harm nothing. */
const EARLIEST = 0.25;

/** One share of the time from each of `kills` equal stretches, so that even a few reach every phase. */
export function moments({ kills, seed }: KillPlan): number[] {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return Array.from(
    { length: kills },
    (_, kill) => EARLIEST + ((1 - EARLIEST) * (kill + uniformFloat64(generator))) / kills,
  );
}

export async function millisecondsOf(place: Workplace, args: string[]): Promise<number> {
  const started = performance.now();
  await place.output(...args);
  return performance.now() - started;
}

export async function killAfter(
  ms: number,
  place: Workplace,
  args: string[],
): Promise<{ wasKilled: boolean; stderr: string }> {
  const { child, finished } = place.start(args);
  const timer = setTimeout(() => child.kill('SIGKILL'), ms);
  const { status, stderr } = await finished;
  clearTimeout(timer);
  assert(!status, stderr);
  return { wasKilled: status === null, stderr };
}
