import type { PageContent } from './content.js';

/** `2-4, 9` for 2, 3, 4 and 9. */
function asRanges(pages: number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const page of pages) {
    const range = ranges.at(-1);
    if (range?.[1] === page - 1) range[1] = page;
    else ranges.push([page, page]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

/** What the user should be told is missing from a document's text, as a clause. */
export function omissionOf({ scannedPages }: PageContent): string | undefined {
  if (scannedPages === undefined) return undefined;
  const pages = asRanges(scannedPages);
  return scannedPages.length === 1
    ? `page ${pages} looks scanned, and gave no text`
    : `pages ${pages} look scanned, and gave no text`;
}
