import { Byte } from '../input/byte.js';
import { checkRecordSize, errorAt, type Input, quoted } from '../input/input.js';
import { checkUtf8 } from '../input/text.js';

interface JsonItem {
  line: number;
  json: string;
}

/** Cuts an array, or objects one after another, into its items, so that no more than one is ever held as text. */
export class ItemCutter {
  private line = 1;
  private openArrays = 0;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  private item?: { line: number; parts: Buffer[]; bytes: number };

  constructor(private readonly input: Input) {}

  cut(chunk: Buffer): JsonItem[] {
    const items: JsonItem[] = [];
    for (let at = this.skipToItem(chunk, 0); this.item; at = this.skipToItem(chunk, at)) {
      const end = this.findItemEnd(chunk, at);
      const part = chunk.subarray(at, end);
      this.item.parts.push(part);
      this.item.bytes += part.length;
      checkRecordSize(this.input, this.item.bytes);
      if (end === undefined) break;
      const json = this.item.parts.length === 1 ? part : Buffer.concat(this.item.parts);
      checkUtf8(this.input, json, this.item.line);
      items.push({ line: this.item.line, json: json.toString() });
      this.item = undefined;
      at = end;
    }
    return items;
  }

  finish(): void {
    if (this.item) throw errorAt(this.input, this.item.line, 'the JSON value that starts here never ends.');
    if (this.openArrays > 0) throw errorAt(this.input, this.line, 'the file ends before its JSON array does.');
  }

  private skipToItem(chunk: Buffer, from: number): number {
    let at = from;
    for (; !this.item && at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === Byte.OpenBrace || byte === Byte.Quote) {
        this.item = { line: this.line, parts: [], bytes: 0 };
        break;
      }
      if (byte === Byte.LineFeed) this.line++;
      else if (byte === Byte.OpenBracket && this.openArrays === 0) this.openArrays++;
      else if (byte === Byte.CloseBracket && this.openArrays > 0) this.openArrays--;
      else if (byte > Byte.Space && byte !== Byte.Comma) {
        throw errorAt(
          this.input,
          this.line,
          `expected a JSON object at ${quoted(chunk.toString('utf8', at, at + 20))}.`,
        );
      }
    }
    return at;
  }

  private findItemEnd(chunk: Buffer, from: number): number | undefined {
    for (let at = from; at < chunk.length; at++) {
      if (this.inString) at = this.findStringEnd(chunk, at);
      else if (chunk[at] === Byte.Quote) this.inString = true;
      else if (chunk[at] === Byte.LineFeed) this.line++;
      else if (chunk[at] === Byte.OpenBrace) this.depth++;
      else if (chunk[at] === Byte.CloseBrace) this.depth--;
      if (!this.inString && this.depth === 0) return at + 1;
    }
    return undefined;
  }

  /** Nearly all the bytes are in strings, so this jumps from quote to quote. */
  private findStringEnd(chunk: Buffer, from: number): number {
    const start = this.isEscaped ? from + 1 : from;
    const isEscaped = (at: number) => {
      let before = at;
      while (before > start && chunk[before - 1] === Byte.Backslash) before--;
      return (at - before) % 2 === 1;
    };
    let end = chunk.indexOf(Byte.Quote, start);
    while (end >= 0 && isEscaped(end)) end = chunk.indexOf(Byte.Quote, end + 1);
    this.inString = end < 0;
    this.isEscaped = end < 0 && isEscaped(chunk.length);
    return end < 0 ? chunk.length : end;
  }
}
