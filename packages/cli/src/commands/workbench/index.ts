import type { Command } from 'commander';
import { addPoolCommand } from './pool.js';
import { addQrelsCommand } from './qrels.js';
import { addServeCommand } from './serve.js';

export function addWorkbenchCommands(program: Command): void {
  addServeCommand(program);
  addPoolCommand(program);
  addQrelsCommand(program);
}
