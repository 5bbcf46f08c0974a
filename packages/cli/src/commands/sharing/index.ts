import type { Command } from 'commander';
import { addFreezeCommands } from './freeze.js';
import { addTopicsCommand } from './topics.js';

export function addSharingCommands(program: Command): void {
  addTopicsCommand(program);
  addFreezeCommands(program);
}
