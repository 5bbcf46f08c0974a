import type { PageContent } from '../extract/content.js';

/** In characters. A longer line is prose. */
const LONGEST_FACT = 60;
/** `Colour: dark red`, a price or a measure. */
const STATEMENT = /: \S+(?: \S+){0,2}$|[$£€¥₹] ?\d|\d ?(?:[€£]|(?:[mck]?m|[mk]?g|m?l|[MGT]B|k?W|V)\b)/;
/** What a server says of one request, and not of the page. */
const PASSING =
  /\d:\d\d|\b(?:views?|viewed|visit\w*|hits|online|ago|today|date|time\w*|updated|modified|generated|render\w*|serve[dr]|request|session|token|load\w*|queries|sponsor\w*|advert\w*)\b/i;

/** The rows and statements in which a few words tell one product, or one function, from the next. */
export function factsOf({ text }: PageContent): string[] {
  const facts: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end - start > LONGEST_FACT) continue;
    const line = text.slice(start, end);
    if ((line.includes('\t') || STATEMENT.test(line)) && !PASSING.test(line)) facts.push(line);
  }
  return facts;
}

/** The headings but for those that tell the time or count visits. */
export function lastingHeadings({ headings }: PageContent): string[] {
  return headings.filter((heading) => !(/\d/.test(heading) && PASSING.test(heading)));
}
