import { InputError } from '@qrawl/errors';
import type { RawLink } from '../../content.js';
import { MOST_CHARACTERS, MOST_PAGES, outOfMemory } from '../limits.js';
import { UnreadableDocument } from '../unreadable.js';
import { commonest, type Line } from './line.js';
import { pageLines } from './page-lines.js';
import { pageLinks } from './page-links.js';
import { pictureShare } from './page-pictures.js';
import { Pdfium } from './pdfium.js';

export interface PdfPage {
  lines: Line[];
  links: RawLink[];
  /** How much of it images cover. Layers of them may make this more than 1. */
  pictureShare: number;
}

export interface PdfFile {
  /** From its properties. */
  title: string;
  pages: PdfPage[];
}

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY. */
const ENCRYPTION_ERRORS = [4, 5];
/** Acrobat looks for the end-of-file marker in this many last bytes. */
const TAIL_BYTES = 1024;

const broken = (cause?: unknown) => new UnreadableDocument('The PDF is broken or cut short.', { cause });
const tooMany = (limit: number, things: string) =>
  new InputError(`The PDF has more than ${limit.toLocaleString('en')} ${things}.`);

/** PDFium sorts the pieces of a line from left to right as displayed, so a page that lies sideways is turned first. */
function readPage(pdfium: Pdfium, document: number, page: number): PdfPage {
  const { api } = pdfium;
  let textPage = api._FPDFText_LoadPage(page);
  let lines = pageLines(pdfium, textPage);
  const quarterTurns = (Math.round(commonest(lines, 'angle') / 90) + 4) % 4;
  if (quarterTurns !== api._FPDFPage_GetRotation(page)) {
    api._FPDFText_ClosePage(textPage);
    api._FPDFPage_SetRotation(page, quarterTurns);
    textPage = api._FPDFText_LoadPage(page);
    lines = pageLines(pdfium, textPage);
  }
  const links = pageLinks(pdfium, document, page, textPage);
  api._FPDFText_ClosePage(textPage);
  return { lines, links, pictureShare: pictureShare(pdfium, page) };
}

function readPages(pdfium: Pdfium, document: number): PdfPage[] {
  const { api } = pdfium;
  const length = api._FPDF_GetPageCount(document);
  if (length > MOST_PAGES) throw tooMany(MOST_PAGES, 'pages');
  let characters = 0;
  return Array.from({ length }, (_, index) => {
    const page = api._FPDF_LoadPage(document, index);
    if (!page) throw broken();
    const read = readPage(pdfium, document, page);
    api._FPDF_ClosePage(page);
    for (const { text } of read.lines) characters += text.length;
    if (characters > MOST_CHARACTERS) throw tooMany(MOST_CHARACTERS, 'characters');
    if (pdfium.hasReachedLimit) throw outOfMemory();
    return read;
  });
}

function readDocument(pdfium: Pdfium, address: number, bytes: Uint8Array): PdfFile {
  const { api } = pdfium;
  const document = api._FPDF_LoadMemDocument(address, bytes.length, 0);
  if (!document && ENCRYPTION_ERRORS.includes(api._FPDF_GetLastError()))
    throw new UnreadableDocument('The PDF is encrypted, and needs a password.');
  if (!document) throw broken();
  // PDFium makes what it can of half a file, and the pages that are missing would pass for blank ones.
  const hasEnd = Buffer.from(bytes.subarray(-TAIL_BYTES)).includes('%%EOF');
  if (!hasEnd && !api._FPDF_DocumentHasValidCrossReferenceTable(document)) throw broken();
  const title = pdfium.withBytes(Buffer.from('Title\0'), (key) =>
    pdfium.string('utf16le', (at, room) => api._FPDF_GetMetaText(document, key, at, room)),
  );
  const pages = readPages(pdfium, document);
  api._FPDF_CloseDocument(document);
  return { title, pages };
}

let idle: Pdfium | undefined;

/** Reads what each page draws. After any failure PDFium is started afresh, which also frees all that it held. */
export async function readPdfFile(bytes: Uint8Array): Promise<PdfFile> {
  const pdfium = idle ?? (await Pdfium.start());
  idle = undefined;
  try {
    const file = pdfium.withBytes(bytes, (address) => readDocument(pdfium, address, bytes));
    idle = pdfium;
    return file;
  } catch (error) {
    if (pdfium.hasReachedLimit) throw outOfMemory();
    throw error instanceof InputError ? error : broken(error);
  }
}
