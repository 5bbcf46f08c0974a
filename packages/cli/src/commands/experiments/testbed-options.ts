import type { TestbedOptions } from '@qrawl/experiments';
import type { Command } from 'commander';
import { dirOf, jsonOption, threadsOption, wholeNumber } from '../../options.js';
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
    .option('--no-exclude-self', "keep it, whatever the collection's setting")
    .option('--seed <n>', 'the seed of whatever is random (default: 1)', wholeNumber(0))
    .option('--allow-trained', 'score a model even on the topics that trained it')
    .addOption(nameOption())
    .addOption(threadsOption())
    .addOption(jsonOption());
}

export function progressOn(bar: ProgressBar): TestbedOptions['onProgress'] {
  return (done, total) => bar.update(done, total, `${Math.floor((100 * done) / total)}%`);
}

/** The flags as the library takes them. Those that it knows by the same name pass as they are. */
export function testbedOptionsOf<Flags extends TestbedFlags>(flags: Flags, command: Command): Flags & TestbedOptions {
  return { ...flags, dir: dirOf(command), index: flags.name, topicOptions: topicOptionsOf(flags), onNote: note };
}
