import type { Command } from 'commander';
import { addIndexCommand } from './build.js';
import { addInspectCommands } from './inspect.js';
import { addRankerCommands } from './rankers.js';
import { addRunCommand } from './run.js';
import { addSearchCommand } from './search.js';

export function addSearchCommands(program: Command): void {
  addIndexCommand(program);
  addInspectCommands(program);
  addSearchCommand(program);
  addRunCommand(program);
  addRankerCommands(program);
}
