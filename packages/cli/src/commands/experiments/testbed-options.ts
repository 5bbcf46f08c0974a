import { existsSync, realpathSync, statSync } from 'node:fs';
import { InputError } from '@qrawl/errors';
import type { TestbedOptions } from '@qrawl/experiments';
import type { Command } from 'commander';
import { dirOf, jsonOption, wholeNumber } from '../../options.js';
import { note } from '../../terminal/output.js';
import type { ProgressBar } from '../../terminal/progress.js';
import { addTopicOptions, type TopicFlags, topicOptionsOf } from '../collections/reading-options.js';
import { nameOption } from '../search/index-options.js';

export interface TestbedFlags extends TopicFlags {
  qrels?: string;
  name?: string;
  k?: number;
  level?: number;
  excludeSelf?: boolean;
  seed?: number;
  allowTrained?: boolean;
  threads?: number;
  json?: boolean;
}

/** Adds the options that say what an experiment runs on. */
export function addTestbedOptions(command: Command): Command {
  return addTopicOptions(command)
    .option('--qrels <file>', "the judgments (default: the collection's qrels.txt)")
    .option('-k <n>', 'hits for each topic (default: 1000)', wholeNumber(1))
    .option('-l, --level <grade>', 'the least grade that is relevant (default: 1)', wholeNumber(0))
    .option('--exclude-self', "leave out the document whose id is the topic's")
    .option('--seed <n>', 'the seed of whatever is random (default: 1)', wholeNumber(0))
    .addOption(nameOption())
    .addOption(jsonOption());
}

export function progressOn(bar: ProgressBar): TestbedOptions['onProgress'] {
  return (done, total) => bar.update(done, total, `${Math.floor((100 * done) / total)}%`);
}

/** The flags as the library takes them. Those that it knows by the same name pass as they are. */
export function testbedOptionsOf<Flags extends TestbedFlags>(
  flags: Flags,
  command: Command,
  bar: ProgressBar,
): Flags & TestbedOptions {
  const topicOptions = topicOptionsOf(flags);
  return { ...flags, dir: dirOf(command), index: flags.name, topicOptions, onNote: note, onProgress: progressOn(bar) };
}

/** Refuses, before any work, an output that would replace an input. */
export async function checkOutputs(command: Command, outputs: (string | undefined)[]): Promise<void> {
  const { collectionPaths } = await import('@qrawl/experiments');
  const flags = command.opts<TestbedFlags>();
  const { topics, qrels } = collectionPaths(dirOf(command));
  const filesAmong = (paths: (string | undefined)[]): string[] =>
    paths.filter((path) => path !== undefined).filter((path) => existsSync(path) && statSync(path).isFile());
  const inputs = filesAmong([topics, qrels, flags.topics, flags.qrels, ...command.args]);
  for (const output of filesAmong(outputs)) {
    if (inputs.some((input) => realpathSync(input) === realpathSync(output)))
      throw new InputError(`That would overwrite ${output}, which is an input: choose another file.`);
  }
}
