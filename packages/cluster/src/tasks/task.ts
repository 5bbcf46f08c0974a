// A task is one command's work. It has a folder under `cluster/` in the collection folder, with its plan and the
// files that its jobs exchange. A job in Redis names the task, and holds little else.
import { existsSync, mkdirSync, readFileSync, rmdirSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { InputError, JobError, plainError } from '@qrawl/errors';
import { privatePath, removePrivate, replaceFile } from '@qrawl/files';
import manifest from '../../../../package.json' with { type: 'json' };

/** Hosts are mostly waited for, many at a time. Computing takes a thread for each job. */
export const QUEUES = { hosts: 'hosts', compute: 'compute' } as const;

const PLAN = 'plan.json';

export interface TaskAddress {
  /** Another version might analyse or score differently. */
  version: string;
  /** The collection folder, as the coordinator sees it. */
  dir: string;
  /** The task's folder, relative to that. */
  path: string;
}

export interface JobData<Input> {
  task: TaskAddress;
  input: Input;
}

/** A refusal is bad input, which no other attempt would take either. */
export type JobResult<Output> = { output: Output } | { refusal: string };

/** A task as one machine sees it. */
export interface Task {
  address: TaskAddress;
  dir: string;
  folder: string;
}

export function createTask(dir: string, folder: string, plan: unknown): Task {
  mkdirSync(folder, { recursive: true });
  replaceFile(join(folder, PLAN), JSON.stringify(plan));
  return { address: { version: manifest.version, dir: resolve(dir), path: relative(dir, folder) }, dir, folder };
}

/** A task whose folder is of no use to a later command, and goes with this process. */
export function createPassingTask(dir: string, label: string, plan: unknown): Task {
  return createTask(dir, privatePath(join(dir, 'cluster'), label), plan);
}

/** Removes a task's folder, and those above it that this leaves empty. */
export function removeTask({ dir, folder }: Task): void {
  removePrivate(folder);
  try {
    for (let parent = resolve(folder, '..'); parent !== resolve(dir); parent = dirname(parent)) rmdirSync(parent);
  } catch {
    // Another task is there.
  }
}

/** Shared storage that fails for a moment does not end a task. */
export function hasEnded({ folder }: Task): boolean {
  try {
    return statSync(join(folder, PLAN), { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}

/** Finds a job's task in the worker's own collection folder, or else at the coordinator's path. */
export function findTask(address: TaskAddress, ownDir?: string): Task {
  const { version, path } = address;
  if (version !== manifest.version) {
    throw new JobError(
      `The worker on ${hostname()} is qrawl ${manifest.version}, and the coordinator is ${version}: install the same on both.`,
    );
  }
  const task = [ownDir ?? address.dir, address.dir]
    .map((dir) => ({ address, dir, folder: join(dir, path) }))
    .find(({ folder }) => existsSync(join(folder, PLAN)));
  if (task) return task;
  throw new JobError(
    `The worker on ${hostname()} cannot see this work in ${address.dir}: unless the work was stopped, put that folder on shared storage, and name it with the worker's --dir.`,
  );
}

export function readPlan<Plan>({ folder }: Task): Plan {
  return JSON.parse(readFileSync(join(folder, PLAN), 'utf8'));
}

/** Does a job's work. Any failure but bad input is thrown, for BullMQ to try again. */
export async function resultOf<Output>(work: () => Promise<Output>): Promise<JobResult<Output>> {
  try {
    return { output: await work() };
  } catch (thrown) {
    const error = plainError(thrown);
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
