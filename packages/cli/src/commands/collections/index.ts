import type { Command } from 'commander';
import { addDatasetCommand } from './dataset.js';
import { addEvalCommand } from './eval.js';

export function addCollectionCommands(program: Command): void {
  addEvalCommand(program);
  addDatasetCommand(program);
}
