import type { SearchResult } from '@qrawl/ranking';
import type { Command } from 'commander';
import { examples, jsonOption, wholeNumber } from '../../options.js';
import { note, printJson, shellWord } from '../../terminal/output.js';
import { printHits } from './hits.js';
import { nameOption, rankerOption, suggestOnIndex, withIndex } from './index-options.js';

interface Flags {
  k: number;
  ranker: string;
  explain?: boolean;
  doc?: string;
  json?: boolean;
}

const OPERATORS = `
Operators: "a phrase"  +must  -not  title:word  site:example.org  prefix*  fuzzy~  word^2
Put the query in single quotes, so that the shell leaves these alone.`;

export function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('search the index; with no query, open a prompt')
    .argument('[query...]')
    .option('-k <n>', 'how many hits', wholeNumber(1), 10)
    .addOption(rankerOption())
    .option('--explain', "show each term's and stage's share of the score")
    .option('--doc <id>', 'explain this document, ranked or not')
    .addOption(nameOption())
    .addOption(jsonOption())
    .addHelpText('after', OPERATORS)
    .addHelpText(
      'after',
      examples(
        "qrawl search 'create index'",
        `qrawl search '"foreign key" -partition' --ranker 'bm25 | rm3' --explain`,
      ),
    )
    .action(searchIndex);
}

function searchIndex(words: string[], flags: Flags, command: Command): Promise<void> {
  return withIndex(command, async (index) => {
    const [{ search }, { openRanker }] = await Promise.all([import('@qrawl/ranking'), import('@qrawl/experiments')]);
    const ranker = await openRanker(index, flags.ranker, { onNote: note });
    const show = (result: SearchResult): Promise<void> => (flags.json ? printJson(result) : printHits(result));
    if (words.length === 0) return (await import('./prompt.js')).searchPrompt(ranker, flags, show);

    const result = await search(ranker, words.join(' '), flags);
    await show(result);
    if (!flags.json && result.hits.length > 0) suggestOnIndex(command, `show ${shellWord(result.hits[0].id)}`);
  });
}
