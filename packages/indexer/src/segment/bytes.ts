// Varints are little-endian base 128, up to 2^32 - 1. Columns of numbers are little-endian too.

/** Returns where it ends. */
export function writeVarint(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest > 127; rest >>>= 7) bytes[at++] = rest | 128;
  bytes[at++] = rest;
  return at;
}

export function varintLength(value: number): number {
  return ((38 - Math.clz32(value | 1)) / 7) | 0;
}

/** For up to this many characters, a loop beats a call into the runtime. */
const SHORT_TEXT = 24;

/** Writes UTF-8, and returns where it ends. At a surrogate it gives up, and returns -1. */
function writeShortText(bytes: Uint8Array, start: number, text: string): number {
  let at = start;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) {
      bytes[at++] = unit;
      continue;
    }
    if (unit >= 0xd800 && unit <= 0xdfff) return -1;
    if (unit < 0x800) bytes[at++] = 0xc0 | (unit >> 6);
    else {
      bytes[at++] = 0xe0 | (unit >> 12);
      bytes[at++] = 0x80 | ((unit >> 6) & 63);
    }
    bytes[at++] = 0x80 | (unit & 63);
  }
  return at;
}

export class ByteWriter {
  buffer: Buffer;
  length = 0;

  constructor(capacity = 1 << 16) {
    this.buffer = Buffer.allocUnsafeSlow(capacity);
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.max(this.length + count, this.buffer.length * 2));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }

  varint(value: number): void {
    if (this.length + 5 > this.buffer.length) this.reserve(5);
    this.length = writeVarint(this.buffer, this.length, value);
  }

  /** Faster than `varint` for each. */
  varints(values: number[]): void {
    this.reserve(5 * values.length);
    const { buffer } = this;
    let at = this.length;
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value >= 1 << 21) at = writeVarint(buffer, at, value);
      else {
        // Three bytes are written and the spare ones written over, since a branch on the length would be mispredicted.
        const hasTwo = (127 - value) >>> 31;
        const hasThree = (16_383 - value) >>> 31;
        buffer[at] = (value & 127) | (hasTwo << 7);
        buffer[at + 1] = ((value >> 7) & 127) | (hasThree << 7);
        buffer[at + 2] = value >> 14;
        at += 1 + hasTwo + hasThree;
      }
    }
    this.length = at;
  }

  text(value: string): void {
    this.reserve(value.length < 1 << 16 ? value.length * 3 : Buffer.byteLength(value));
    const end = value.length <= SHORT_TEXT ? writeShortText(this.buffer, this.length, value) : -1;
    this.length = end < 0 ? this.length + this.buffer.write(value, this.length) : end;
  }

  append(source: Uint8Array, start: number, end: number): void {
    this.reserve(end - start);
    this.length = copyBytes(source, start, end, this.buffer, this.length);
  }

  bytes(): Buffer {
    return this.buffer.subarray(0, this.length);
  }
}

export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  varint(): number {
    const { bytes } = this;
    let byte = bytes[this.at++];
    if (byte < 128) return byte;
    let value = byte & 127;
    for (let shift = 7; byte > 127; shift += 7) {
      byte = bytes[this.at++];
      value |= (byte & 127) << shift;
    }
    return value >>> 0;
  }

  /** Passes over a varint and that many bytes. Returns where the bytes start. */
  skipString(): number {
    const length = this.varint();
    this.at += length;
    return this.at - length;
  }
}

/** Returns where the copy ends. Most copies here are a few bytes, for which a loop beats a call into the runtime. */
export function copyBytes(source: Uint8Array, start: number, end: number, target: Uint8Array, at: number): number {
  if (end - start > 64) target.set(source.subarray(start, end), at);
  else for (let from = start, to = at; from < end; ) target[to++] = source[from++];
  return at + end - start;
}

/** The array itself if it has room for `length` numbers, or else a longer copy. */
export function withRoom(array: Uint32Array, length: number): Uint32Array {
  if (length <= array.length) return array;
  const longer = new Uint32Array(Math.max(length, array.length * 2));
  longer.set(array);
  return longer;
}

export function sumOf(counts: Uint32Array): number {
  let sum = 0;
  for (let i = 0; i < counts.length; i++) sum += counts[i];
  return sum;
}

/** FNV-1a, stirred so that its high and low bits are both well mixed. */
export function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

export const LINE_FEED = 10;

/** Strings in UTF-8, each followed by a line feed. String i starts at `offsets[i]`. */
export interface Strings {
  bytes: Buffer;
  offsets: Uint32Array;
}
