import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { counted, InputError, listed } from '@qrawl/errors';
import type { Command } from 'commander';
import { dirOf, examples, threadsOption, wholeNumber } from '../../options.js';
import { note, shellWord, suggestNext, write } from '../../terminal/output.js';
import { withProgress } from '../../terminal/progress.js';
import { addClusterOptions, type ClusterFlags } from '../cluster/options.js';
import { addTopicOptions, type TopicFlags, topicOptionsOf } from '../collections/reading-options.js';
import { nameOption, rankerOption, withIndex } from './index-options.js';

interface Flags extends TopicFlags, ClusterFlags {
  ranker: string;
  k: number;
  output?: string;
  tag?: string;
  relativeIds?: boolean;
  excludeSelf?: boolean;
  threads?: number;
}

export function addRunCommand(program: Command): void {
  const command = addTopicOptions(program.command('run'))
    .description('rank every topic and write a TREC run')
    .addOption(rankerOption())
    .option('-k <n>', 'hits for each topic', wholeNumber(1), 1000)
    .option('-o, --output <file>', 'where to write the run (default: standard output)')
    .option('--tag <word>', "the run's last column (default: the ranker)")
    .option('--relative-ids', "write crawled pages' ids as paths relative to the seed")
    .option('--exclude-self', "leave out the document whose id is the topic's")
    .addOption(nameOption())
    .addOption(threadsOption())
    .addHelpText('after', examples("qrawl run --topics topics.tsv --ranker 'bm25 | rm3' --output rm3.run"))
    .action(run);
  addClusterOptions(command);
}

async function run(flags: Flags, command: Command): Promise<void> {
  const { collectionPaths, collectionTopics, readCollectionSettings, streamRun, writeWhole } = await import(
    '@qrawl/experiments'
  );
  const { output, k, tag, relativeIds, threads, redis, wait } = flags;
  const dir = dirOf(command);
  const { qrels, topics: ownTopics } = collectionPaths(dir);
  if (output && [flags.topics ?? ownTopics, qrels].some((input) => resolve(input) === resolve(output))) {
    throw new InputError(`The run would overwrite ${output}: choose another --output.`);
  }
  const topics = await collectionTopics(dir, flags.topics, topicOptionsOf(flags));
  const excludeSelf = flags.excludeSelf ?? readCollectionSettings(dir).excludeSelf;
  const empty: string[] = [];
  let hits = 0;

  await withIndex(command, (index) =>
    withProgress('Ranking', async (bar) => {
      async function* lines(): AsyncGenerator<Uint8Array> {
        let done = 0;
        const options = { k, tag, relativeIds, excludeSelf, threads, onNote: note };
        const parts =
          redis === undefined
            ? streamRun(index, flags.ranker, topics, options)
            : (await import('@qrawl/cluster')).runOnCluster(dir, index, flags.ranker, topics, {
                ...options,
                redis,
                wait,
              });
        for await (const part of parts) {
          done += part.topics;
          hits += part.hits;
          empty.push(...part.empty);
          if (output || !process.stdout.isTTY) bar.update(done, topics.length, counted(done, 'topic'));
          yield part.lines;
        }
      }
      if (output) await writeWhole(output, lines());
      else for await (const bytes of lines()) await write(bytes);
    }),
  );
  if (empty.length > 0) note(`${counted(empty.length, 'topic')} found nothing: ${listed(empty)}.`);
  note(`Ranked ${counted(topics.length, 'topic')}: ${counted(hits, 'hit')}.`);
  suggestNext(`eval ${existsSync(qrels) ? shellWord(qrels) : 'QRELS'} ${output ? shellWord(output) : 'RUN'}`);
}
