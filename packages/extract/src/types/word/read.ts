import { InputError } from '@qrawl/errors';
import { emptyContent, type PageContent } from '../../content.js';
import { normaliseSpace } from '../../whitespace.js';
import { declaredTitle, withTitle } from '../title.js';
import { UnreadableDocument } from '../unreadable.js';
import { openParts } from './parts.js';
import { readStory, type Story } from './story.js';
import { roleReader } from './styles.js';
import { childAt, type XmlElement } from './xml.js';

/** Word's older container (MS-CFB). It holds a .doc file, or an encrypted .docx file under this name (MS-OFFCRYPTO). */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');
const ENCRYPTED_PACKAGE = Buffer.from('EncryptedPackage', 'utf16le');

interface WordFile {
  /** The body, the footnotes and the endnotes. */
  stories: Story[];
  styles: XmlElement | undefined;
  properties: XmlElement | undefined;
}

async function readParts(file: Buffer): Promise<WordFile> {
  const readPart = await openParts(file);
  const whole = await readPart('/');
  const body = await readPart(whole.nameOf('officeDocument') ?? '/word/document.xml');
  if (!childAt(body.root, 'body')) throw new Error('It has no body.');
  const notes = [await readPart(body.nameOf('footnotes')), await readPart(body.nameOf('endnotes'))];
  return {
    stories: [body, ...notes].map(readStory),
    styles: (await readPart(body.nameOf('styles'))).root,
    properties: (await readPart(whole.nameOf('core-properties'))).root,
  };
}

async function readWordFile(file: Buffer): Promise<WordFile> {
  if (file.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    const fault = file.includes(ENCRYPTED_PACKAGE)
      ? 'is encrypted, and needs a password'
      : 'is in the older .doc format';
    throw new UnreadableDocument(`The Word file ${fault}.`);
  }
  try {
    return await readParts(file);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new UnreadableDocument('The Word file is broken or cut short.', { cause });
  }
}

const linesOf = (text: string) => text.split('\n').map(normaliseSpace).filter(Boolean);

/** The title is the paragraph in the Title style, or the one in the properties, or else a heading that opens the text. */
export async function read(bytes: Uint8Array): Promise<PageContent> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { stories, styles, properties } = await readWordFile(file);
  const roleOf = roleReader(styles);
  const paragraphs = stories
    .flatMap((story) => story.paragraphs)
    .filter(({ text }) => normaliseSpace(text) !== '')
    .map(({ element, text }) => {
      const role = roleOf(element);
      return { role, text: linesOf(text).join(role === 'body' ? '\n' : ' ') };
    });
  if (paragraphs.length === 0 && stories.some(({ hasPicture }) => hasPicture))
    throw new UnreadableDocument('The Word file is scanned: it has pictures and no text.');
  const content = {
    ...emptyContent(),
    text: paragraphs.map(({ text }) => text).join('\n'),
    headings: paragraphs.filter(({ role }) => role !== 'body').map(({ text }) => text),
    links: stories.flatMap(({ links }) => links),
  };
  const styled = paragraphs.find(({ role }) => role === 'title')?.text;
  const opening = paragraphs[0]?.role === 'heading' ? paragraphs[0].text : undefined;
  return withTitle(content, styled ?? declaredTitle(childAt(properties, 'title')?.text ?? '') ?? opening);
}
