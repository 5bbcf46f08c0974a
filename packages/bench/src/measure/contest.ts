/** What a side did, found out after its processes have ended. */
export interface Done {
  /** Pages, documents or hits: the contest's `unit`. */
  work?: number;
  /** Replaces the time of the whole process, for a program that times a part of itself. */
  seconds?: number;
  diskBytes?: number;
  note?: string;
}

/** One way to do a job. */
export interface Side {
  name: string;
  /** Run one after another, and timed together. */
  commands: string[][];
  /** Untimed, before each repeat. */
  before?(): unknown;
  done?(): Done;
  /** The exit statuses that are no failure. */
  statuses?: number[];
  /** Multiplies the time, where the commands stand for more work or for another program. */
  scale?: number;
  /** Runs once whatever the number of repeats. */
  once?: boolean;
  /** Takes the timing that the same commands had earlier in this run, if there is one. */
  reuse?: boolean;
}

export interface Target {
  /** The least that the second side's time may be, as a multiple of the first's. */
  faster?: number;
  /** The most that the first side's time may be, as a multiple of the second's. */
  within?: number;
  peakBytes?: number;
  noLargerOnDisk?: boolean;
}

/** One row of a table: qrawl, and what it is measured against. */
export interface Contest {
  name: string;
  /** Makes the workloads and installs the peers. It runs nothing of qrawl's. */
  sides(): Promise<Side[]>;
  unit?: string;
  target?: Target;
  clock?: 'seconds' | 'cpuSeconds';
  /** The first side's work as a multiple of the second's, where it is meant to differ. */
  workRatio?: number;
}

export type Size = 'small' | 'large';

export interface Suite {
  about: string;
  contests(size: Size): Contest[];
  /** The sides are a small and a large input, not rivals. */
  bySize?: boolean;
}
