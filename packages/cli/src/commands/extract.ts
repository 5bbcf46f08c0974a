import { counted, InputError, plainError } from '@qrawl/errors';
import {
  checkSelectors,
  extractFile,
  joinSelectors,
  omissionOf,
  type PageContent,
  type TextChoice,
} from '@qrawl/extract';
import { type Command, Option } from 'commander';
import { examples } from '../options.js';
import { note, print, suggestNext } from '../terminal/output.js';

export function contentOption(): Option {
  return new Option('--content <css>', 'take the text from what this selector matches; may be repeated').argParser(
    joinSelectors,
  );
}

export function removeOption(): Option {
  return new Option('--remove <css>', 'leave what this selector matches out of the text; may be repeated').argParser(
    joinSelectors,
  );
}

export function addExtractCommand(program: Command): void {
  program
    .command('extract')
    .summary('print the text of saved pages')
    .description('Print the title, text and metadata of saved pages, as one line of JSON for each.')
    .argument('<file...>', 'HTML, PDF, Word, Markdown or text files, gzipped or not')
    .addOption(
      new Option('--text <which>', 'the main text, or all the visible text').choices(['main', 'all']).default('main'),
    )
    .addOption(contentOption())
    .addOption(removeOption())
    .option('--json', 'print JSON, as it does anyway')
    .addHelpText(
      'after',
      examples(
        'qrawl extract story.html',
        'qrawl extract story.html --content article --remove .byline',
        'qrawl extract --text all pages/*.html.gz > pages.jsonl',
      ),
    )
    .action(extract);
}

function printedPart(page: PageContent & { id: string }): object {
  const { id, title, text, headings, description, language, date, canonical, scannedPages } = page;
  return { id, title, text, headings, description, language, date, canonical, scannedPages };
}

/** A file that cannot be read is reported, and the rest are still printed. */
async function extract(files: string[], { text, content, remove }: TextChoice): Promise<void> {
  const options = { text, content, remove };
  await checkSelectors(options);
  let failed = 0;
  for (const file of files) {
    try {
      const page = await extractFile(file, options);
      await print(JSON.stringify(printedPart(page)));
      const omission = omissionOf(page);
      if (omission) note(`${file}: ${omission}.`);
    } catch (thrown) {
      if (files.length === 1) throw thrown;
      note(`qrawl: ${plainError(thrown).message}`);
      failed++;
    }
  }
  if (failed > 0) throw new InputError(`${counted(failed, 'file')} of ${files.length} could not be read.`);
  suggestNext('index FILE...');
}
