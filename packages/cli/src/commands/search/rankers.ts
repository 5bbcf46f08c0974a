import { Argument, type Command } from 'commander';
import { examples, jsonOption } from '../../options.js';
import { note, print, printJson, shellWord, styled, suggestNext } from '../../terminal/output.js';

const HEADINGS = {
  model: 'Models',
  'first stage': 'Other ways to start a pipeline',
  fusion: 'Fusion, as in rrf(bm25, qld)',
  stage: 'Stages, as in bm25 | rm3',
};

export function addRankerCommands(program: Command): void {
  program
    .command('rankers')
    .description('list the models and stages, with their defaults')
    .addOption(jsonOption())
    .addHelpText('after', examples('qrawl rankers'))
    .action(rankers);
  program
    .command('new')
    .description('write a starting file for a ranking model or a stage of your own')
    .addArgument(new Argument('<kind>').choices(['ranker', 'stage']))
    .argument('<name>', 'the file is NAME.ts')
    .addHelpText('after', examples('qrawl new ranker mine'))
    .action(newRanker);
}

async function rankers({ json }: { json?: boolean }): Promise<void> {
  const { listRankers } = await import('@qrawl/ranking');
  const all = listRankers();
  if (json) return printJson({ rankers: all });
  for (const [kind, heading] of Object.entries(HEADINGS)) {
    await print(styled('bold', heading));
    for (const { name, params, summary } of all.filter((ranker) => ranker.kind === kind)) {
      const defaults = Object.entries(params).map((entry) => entry.join('='));
      await print(
        `  ${styled('cyan', name)}${defaults.length > 0 ? `(${defaults.join(', ')})` : ''}\n      ${summary}`,
      );
    }
    await print();
  }
  suggestNext('new ranker mine');
}

async function newRanker(kind: 'ranker' | 'stage', name: string): Promise<void> {
  const { writeStartingFile } = await import('@qrawl/ranking');
  const { file, spec } = writeStartingFile(kind, name);
  note(`Wrote ${file}.`);
  suggestNext(`search 'some words' --ranker ${shellWord(spec)} --explain`);
}
