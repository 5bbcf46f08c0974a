import type { Command } from 'commander';

export function addExtractCommand(_program: Command): void {}
