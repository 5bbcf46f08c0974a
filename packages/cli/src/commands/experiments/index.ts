import type { Command } from 'commander';
import { addCompareCommand } from './compare.js';

export function addExperimentCommands(program: Command): void {
  addCompareCommand(program);
}
