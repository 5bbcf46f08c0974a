// Reads the text of the body, or of the notes (ECMA-376 part 1, section 17). An element that is not known here is only a
// wrapper, so no text is lost for being in a field, a shape, a formula or a content control.
import { hex as dingbat } from 'dingbat-to-unicode';
import type { RawLink } from '../../content.js';
import { normaliseSpace } from '../../whitespace.js';
import type { Part } from './parts.js';
import { childAt, type XmlElement } from './xml.js';

export interface Paragraph {
  element: XmlElement;
  text: string;
}

export interface Story {
  /** Those of a text box follow the paragraph that it is anchored in. */
  paragraphs: Paragraph[];
  links: RawLink[];
  hasPicture: boolean;
}

/** Tracked deletions, ruby readings, and a paragraph's properties, where `tab` is a tab stop. */
const LEFT_OUT = new Set(['del', 'moveFrom', 'rt', 'pPr']);
const PICTURES = new Set(['blip', 'imagedata']);
/** What follows the content of an element. The last five are the parts of a formula. */
const ENDINGS: ReadonlyMap<string, string> = new Map([
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
  ...['tab', 'ptab', 'e', 'num', 'den', 'sub', 'sup'].map((name) => [name, ' '] as const),
]);
/** As in `HYPERLINK "address" \l "anchor" \o "tip"`. */
const FIELD_ADDRESS = /^\s*HYPERLINK\s+(?:\\[hmn]\s+)*(?:"([^"]+)"|([^\s\\"]+))/i;
const FIELD_ANCHOR = /\\l\s+"([^"]+)"/;

/** Text that Word computes, or a link. */
interface Field {
  instruction: string;
  result: string;
}

function isHidden(run: XmlElement): boolean {
  const vanish = childAt(run, 'rPr', 'vanish');
  return vanish !== undefined && !['0', 'false', 'off'].includes(vanish.attributes.val ?? '');
}

/** A symbol font's letters are also given as U+F020 to U+F0FF. */
function symbolOf({ attributes: { font = '', char = '' } }: XmlElement): string {
  return dingbat(font, char.replace(/^F0(?=..)/i, ''))?.string ?? '';
}

class StoryReader implements Story {
  readonly paragraphs: Paragraph[] = [];
  readonly links: RawLink[] = [];
  hasPicture = false;
  #paragraph: Paragraph | undefined;
  readonly #openFields: Field[] = [];
  #length = 0;

  constructor(private readonly part: Part) {}

  read(element: XmlElement): void {
    const { name, attributes, text } = element;
    if (LEFT_OUT.has(name) || (name === 'r' && isHidden(element))) return;
    if (name === 'p') this.#readParagraph(element);
    else if (name === 't') this.#write(text);
    else if (name === 'sym') this.#write(symbolOf(element));
    else if (name === 'AlternateContent') this.#readFirstWithText(element.children);
    else if (name === 'hyperlink' || name === 'fldSimple') this.#readWholeField(element);
    else if (attributes.fldCharType === 'begin') this.#openFields.push({ instruction: '', result: '' });
    else if (attributes.fldCharType === 'end') this.#endField();
    else if (name === 'instrText' && this.#openFields.length > 0) this.#openFields.at(-1)!.instruction += text;
    else if (PICTURES.has(name)) this.hasPicture = true;
    else this.#readChildren(element);
    this.#write(ENDINGS.get(name) ?? '');
  }

  #readChildren({ children }: XmlElement): void {
    for (const child of children) this.read(child);
  }

  #write(text: string): void {
    if (this.#paragraph) this.#paragraph.text += text;
    if (this.#openFields.length > 0) this.#openFields.at(-1)!.result += text;
    this.#length += text.length;
  }

  #readParagraph(element: XmlElement): void {
    const outer = this.#paragraph;
    this.#paragraph = { element, text: '' };
    this.paragraphs.push(this.#paragraph);
    this.#readChildren(element);
    this.#paragraph = outer;
  }

  /** A text box is written twice, for newer programs and for older ones. */
  #readFirstWithText(alternatives: XmlElement[]): void {
    const before = this.#length;
    for (const alternative of alternatives) if (this.#length === before) this.read(alternative);
  }

  #readWholeField(element: XmlElement): void {
    const { instr = '', id = '', anchor } = element.attributes;
    this.#openFields.push({ instruction: instr, result: '' });
    this.#readChildren(element);
    this.#endField(this.part.targetOf(id), anchor);
  }

  #endField(target?: string, targetAnchor?: string): void {
    const { instruction = '', result = '' } = this.#openFields.pop() ?? {};
    if (this.#openFields.length > 0) this.#openFields.at(-1)!.result += result;
    const [, quoted, bare] = FIELD_ADDRESS.exec(instruction) ?? [];
    const address = target ?? quoted ?? bare;
    if (!address || address.startsWith('#')) return;
    const anchor = targetAnchor ?? FIELD_ANCHOR.exec(instruction)?.[1];
    const href = anchor ? `${address}#${anchor}` : address;
    this.links.push({ href, text: normaliseSpace(result), kind: 'page', nofollow: false });
  }
}

export function readStory(part: Part): Story {
  const reader = new StoryReader(part);
  if (part.root) reader.read(part.root);
  return reader;
}
