import { parentPort } from 'node:worker_threads';
import { openIndex } from '@qrawl/indexer';
import { workerData } from 'piscina';
import { refusalOf } from '../refusal.js';
import { createContext } from './context.js';
import { type Answer, JOBS, type Job, type ThreadData } from './jobs.js';

const { dir, snapshot }: ThreadData = workerData;
const context = createContext(dir, await openIndex(snapshot), (note) => parentPort!.postMessage(note));

export default async function answer({ name, request }: Job): Promise<Answer> {
  try {
    return JSON.stringify(await JOBS[name](context, request as never));
  } catch (thrown) {
    const { status, message } = refusalOf(thrown);
    return { status, message };
  }
}
