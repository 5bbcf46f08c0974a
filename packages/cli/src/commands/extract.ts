import type { TextMode } from '@qrawl/crawler';
import { counted, InputError, plainError } from '@qrawl/errors';
import { type Command, Option } from 'commander';
import { examples } from '../options.js';
import { note, print, suggestNext } from '../terminal/output.js';

export function addExtractCommand(program: Command): void {
  program
    .command('extract')
    .summary('print the text of saved HTML pages')
    .description('Print the title, text and metadata of saved HTML pages, as one line of JSON for each.')
    .argument('<file...>', '.html or .html.gz files')
    .addOption(
      new Option('--text <which>', 'the main text, or all the visible text').choices(['main', 'all']).default('main'),
    )
    .option('--json', 'print JSON, as it does anyway')
    .addHelpText(
      'after',
      examples('qrawl extract story.html', 'qrawl extract --text all pages/*.html.gz > pages.jsonl'),
    )
    .action(extract);
}

/** A file that cannot be read does not cost the others their turn. */
async function extract(files: string[], { text }: { text: TextMode }): Promise<void> {
  const { extractFile } = await import('@qrawl/crawler');
  let failed = 0;
  for (const file of files) {
    try {
      const {
        id,
        title,
        text: words,
        headings,
        description,
        language,
        date,
        canonical,
      } = await extractFile(file, { text });
      await print(JSON.stringify({ id, title, text: words, headings, description, language, date, canonical }));
    } catch (thrown) {
      if (files.length === 1) throw thrown;
      note(`qrawl: ${plainError(thrown).message}`);
      failed++;
    }
  }
  if (failed > 0) throw new InputError(`${counted(failed, 'file')} of ${files.length} could not be read.`);
  suggestNext('index FILE...');
}
