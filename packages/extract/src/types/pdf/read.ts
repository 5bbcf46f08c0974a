import { emptyContent, type PageContent } from '../../content.js';
import { declaredTitle, withTitle } from '../title.js';
import { UnreadableDocument } from '../unreadable.js';
import { writtenLinks } from '../written-links.js';
import { inReadingOrder } from './columns.js';
import { type PdfPage, readPdfFile } from './file.js';
import { commonest, isLarger, type Line } from './line.js';
import { withoutMargins } from './margins.js';
import { type Paragraph, paragraphsOf } from './paragraphs.js';

/** A heading's type is at least this many times the size of the text's, and it has at most so many characters. Judgments. */
const HEADING_SIZE = 1.15;
const LONGEST_HEADING = 250;
/** A judgment. A scan covers all of its page, or about 0.6 of it if it is set inside margins of an inch. */
const LEAST_SCAN_SHARE = 0.5;

const hasText = (pages: Line[][]) => pages.some((lines) => lines.length > 0);
const hasWords = (lines: Line[]) => lines.some(({ text }) => /\p{L}/u.test(text));

/** The lines of each page, without its margins. Throws if there are none. */
function bodyOf(pages: PdfPage[], bodySize: number): Line[][] {
  const all = pages.map(({ lines }) => lines);
  const body = withoutMargins(all, bodySize);
  if (hasText(body)) return body;
  // A scanner may stamp each page with its name or a number.
  if (pages.some(({ pictureShare }) => pictureShare > 0))
    throw new UnreadableDocument('The PDF is scanned: it has pictures and no text.');
  if (!hasText(all)) throw new UnreadableDocument('The PDF has no text.');
  return all;
}

/** A figure has a caption, is a drawing, or leaves most of its page blank. Pages are numbered from 1. */
function scannedPagesOf(pages: PdfPage[], body: Line[][]): number[] {
  return pages.flatMap(({ pictureShare }, index) =>
    pictureShare >= LEAST_SCAN_SHARE && !hasWords(body[index]) ? [index + 1] : [],
  );
}

/** The first of the largest headings on a page. */
function largestOn(page: number, headings: Paragraph[]): string | undefined {
  const onPage = headings.filter((heading) => heading.page === page);
  return onPage.find(({ size }) => !onPage.some((other) => isLarger(other.size, size)))?.text;
}

/** The title is the one in the file's properties, or else the largest heading on the first page with text. */
export async function read(bytes: Uint8Array): Promise<PageContent> {
  const { title, pages } = await readPdfFile(bytes);
  const bodySize = commonest(
    pages.flatMap(({ lines }) => lines),
    'size',
  );
  const body = bodyOf(pages, bodySize);
  const scannedPages = scannedPagesOf(pages, body);
  const paragraphs = paragraphsOf(body.map(inReadingOrder), bodySize);
  const headings = paragraphs.filter(
    ({ text, size, isUpright }) =>
      isUpright && size >= HEADING_SIZE * bodySize && text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(text),
  );
  const text = paragraphs.map(({ text }) => text).join('\n');
  const links = pages.flatMap(({ links }) => links);
  const content = {
    ...emptyContent(),
    text,
    headings: headings.map(({ text }) => text),
    // A written address may be broken over two lines, so the file's own links are trusted where it has any.
    links: links.length > 0 ? links : writtenLinks(text),
    ...(scannedPages.length > 0 && { scannedPages }),
  };
  return withTitle(content, declaredTitle(title) ?? largestOn(paragraphs[0].page, headings));
}
