import type { Command } from 'commander';
import { addEvalCommand } from './eval.js';

export function addCollectionCommands(program: Command): void {
  addEvalCommand(program);
}
