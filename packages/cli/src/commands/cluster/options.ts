import { InputError } from '@qrawl/errors';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../../options.js';

export interface ClusterFlags {
  redis?: string;
  wait?: number;
}

export function addClusterOptions(command: Command): Command {
  return command
    .addOption(new Option('--redis <url>', 'hand the work to the "qrawl worker" processes on this Redis'))
    .option(
      '--wait <seconds>',
      'with --redis, time to wait for a worker or for Redis to return (default: 120)',
      wholeNumber(0),
    )
    .hook('preAction', () => {
      const { redis, wait } = command.opts<ClusterFlags>();
      if (wait !== undefined && redis === undefined)
        throw new InputError('--wait is how long to wait for a cluster, so it needs --redis.');
    });
}
