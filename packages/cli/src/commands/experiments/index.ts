import type { Command } from 'commander';
import { addCompareCommand } from './compare.js';
import { addExperimentCommand } from './experiment.js';
import { addLearningCommands } from './learn.js';

export function addExperimentCommands(program: Command): void {
  addCompareCommand(program);
  addLearningCommands(program);
  addExperimentCommand(program);
}
