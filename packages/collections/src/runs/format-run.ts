// Runs are written by the ten million lines, so the bytes are set down directly, with no string for a line or number.
import { InputError } from '@qrawl/errors';
import type { ScoredDocument } from '@qrawl/evaluation';
import { Byte } from '../input/byte.js';

const SCALE = 1e9;
/** Below this, a score times SCALE is a safe integer. */
const LARGEST_PLAIN_SCORE = 9e6;
/** Room for a rank, a score and the spaces between. */
const NUMBER_BYTES = 48;

let scratch = Buffer.allocUnsafeSlow(0);

function checkWord(kind: string, word: string): void {
  if (word === '' || /\s/.test(word)) {
    throw new InputError(`A run cannot hold the ${kind} ${JSON.stringify(word)}: it must be one word.`);
  }
}

function writeBytes(out: Buffer, start: number, bytes: Uint8Array): number {
  for (let i = 0; i < bytes.length; i++) out[start + i] = bytes[i];
  return start + bytes.length;
}

function writeId(out: Buffer, start: number, id: string): number {
  let isPlain = id.length > 0;
  for (let i = 0; i < id.length; i++) {
    const unit = id.charCodeAt(i);
    if (unit <= Byte.Space || unit > Byte.LastAscii) isPlain = false;
    out[start + i] = unit;
  }
  if (isPlain) return start + id.length;
  checkWord('document id', id);
  return start + out.write(id, start);
}

function writeDigits(out: Buffer, start: number, value: number, count: number): number {
  let rest = value | 0;
  for (let at = start + count - 1; at >= start; at--) {
    const tens = (rest / 10) | 0;
    out[at] = Byte.Zero + rest - tens * 10;
    rest = tens;
  }
  return start + count;
}

function writeWhole(out: Buffer, start: number, value: number): number {
  let count = 1;
  for (let limit = 10; value >= limit; limit *= 10) count++;
  return writeDigits(out, start, value, count);
}

/** `n / 1e9` is the double nearest to that decimal, so the decimal reads back as exactly the same score. */
function writeScore(out: Buffer, start: number, score: number): number {
  const size = Math.abs(score);
  const scaled = Math.round(size * SCALE);
  if (size >= LARGEST_PLAIN_SCORE || scaled / SCALE !== size) return start + out.write(String(score), start, 'latin1');
  let at = start;
  if (score < 0) out[at++] = Byte.Minus;
  const whole = Math.floor(size);
  at = writeWhole(out, at, whole);
  out[at++] = Byte.Point;
  return writeDigits(out, at, scaled - whole * SCALE, 9);
}

/** One topic's lines of a TREC run, ranked in the order given. The buffer is new, so it can pass to another thread. */
export function formatRunTopic(topicId: string, hits: readonly ScoredDocument[], tag: string): Uint8Array {
  checkWord('topic id', topicId);
  checkWord('tag', tag);
  const [prefix, suffix] = [Buffer.from(`${topicId} Q0 `), Buffer.from(` ${tag}\n`)];
  const fixedBytes = prefix.length + suffix.length + NUMBER_BYTES;
  let out = scratch;
  let at = 0;
  for (let i = 0; i < hits.length; i++) {
    const { id, score } = hits[i];
    const needed = at + fixedBytes + 3 * id.length;
    if (needed > out.length) {
      scratch = Buffer.allocUnsafeSlow(2 * needed);
      out.copy(scratch, 0, 0, at);
      out = scratch;
    }
    at = writeId(out, writeBytes(out, at, prefix), id);
    out[at++] = Byte.Space;
    at = writeWhole(out, at, i + 1);
    out[at++] = Byte.Space;
    at = writeBytes(out, writeScore(out, at, score), suffix);
  }
  return new Uint8Array(out.subarray(0, at));
}
