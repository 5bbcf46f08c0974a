/// <reference types="node" preserve="true" />
import type { Workbench, WorkbenchOptions } from './server/options.js';

export type { Workbench, WorkbenchOptions };

/** Serves the workbench's page and API for a collection folder, until it is closed. */
export async function startWorkbench(options: WorkbenchOptions): Promise<Workbench> {
  return (await import('./server/start.js')).startWorkbench(options);
}
