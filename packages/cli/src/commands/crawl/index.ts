import type { Command } from 'commander';
import { addCheckCommand } from './check.js';
import { addCrawlCommand } from './crawl.js';
import { addExportCommand } from './export.js';
import { addStatusCommand } from './status.js';

export function addCrawlCommands(program: Command): void {
  addCrawlCommand(program);
  addStatusCommand(program);
  addExportCommand(program);
  addCheckCommand(program);
}
