import type { Command } from 'commander';

export function addCollectionCommands(_program: Command): void {}
