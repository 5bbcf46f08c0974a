// Varints are little-endian base 128, up to 2^32 - 1. Columns of numbers are little-endian too.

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
    const { buffer } = this;
    let at = this.length;
    let rest = value;
    for (; rest > 127; rest >>>= 7) buffer[at++] = rest | 128;
    buffer[at++] = rest;
    this.length = at;
  }

  text(value: string): void {
    this.reserve(value.length < 1 << 16 ? value.length * 3 : Buffer.byteLength(value));
    this.length += this.buffer.write(value, this.length);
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
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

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
