// The quick way through a run's ordinary lines, on bytes. Any other line is left to the reader that explains itself.
import type { Input } from '../input/input.js';
import { checkUtf8, LF, lineBlocks } from '../input/text.js';
import type { RunColumns } from './packed-run.js';

const [SPACE, HASH, QUOTE, MINUS, POINT, ZERO] = Buffer.from(' #"-.0');
const BYTE_ORDER_MARK_START = 0xef;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const MOST_COLUMNS = 6;

/** Reads a plain decimal, or gives NaN. One division is exact when both its sides are exact doubles. */
function decimalAt(block: Buffer, start: number, end: number): number {
  const isNegative = block[start] === MINUS;
  let digits = 0;
  let point = -1;
  let at = isNegative ? start + 1 : start;
  if (end - at === 1 && block[at] === POINT) return Number.NaN;
  if (at === end) return Number.NaN;
  for (; at < end; at++) {
    const digit = block[at] - ZERO;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (block[at] === POINT && point < 0) point = at;
    else break;
  }
  const places = point < 0 ? 0 : end - point - 1;
  if (at < end && (block[at] | 0x20) !== 0x65) return Number.NaN;
  if (at < end || digits > Number.MAX_SAFE_INTEGER || places >= POWERS_OF_TEN.length) {
    return Number(block.toString('latin1', start, end));
  }
  return (isNegative ? -digits : digits) / POWERS_OF_TEN[places];
}

export interface Scan {
  columns: RunColumns;
  /** TREC's six columns, or MS MARCO's three. */
  width: 6 | 3;
  /** Lines before this one are passed over. */
  start: number;
  /** Takes a line that is not ordinary, and also the last one of each block, whose tag may be the run's. */
  readSlowly(line: number, text: string): void;
}

function scanBlock(block: Buffer, firstLine: number, { columns, width, start, readSlowly }: Scan): number {
  /** Where each column starts and ends. */
  const edges = new Int32Array(2 * MOST_COLUMNS);
  const [idEdge, valueEdge] = width === 6 ? [4, 8] : [2, 4];
  const lastLineStart = block.findLastIndex((byte) => byte > SPACE);
  let topic = -1;
  let topicStart = 0;
  let topicLength = -1;
  let line = firstLine;
  for (let at = 0; at < block.length; at++, line++) {
    const lineStart = at;
    let found = 0;
    for (let byte = block[at]; byte !== LF; byte = block[at]) {
      if (byte <= SPACE) {
        at++;
        continue;
      }
      const cellStart = at;
      do at++;
      while (block[at] > SPACE);
      if (found < MOST_COLUMNS) {
        edges[2 * found] = cellStart;
        edges[2 * found + 1] = at;
      }
      found++;
    }
    if (found === 0 || line < start) continue;

    const first = block[edges[0]];
    let value = found === width ? decimalAt(block, edges[valueEdge], edges[valueEdge + 1]) : Number.NaN;
    if (width === 3) value = value >= 0 && Number.isInteger(value) ? 0 - value : Number.NaN;
    const isMarked =
      first === HASH || first === QUOTE || first === BYTE_ORDER_MARK_START || block[edges[idEdge]] === QUOTE;
    if (Number.isNaN(value) || isMarked || at > lastLineStart) {
      readSlowly(line, block.toString('utf8', lineStart, at));
      continue;
    }

    let isSameTopic = edges[1] - edges[0] === topicLength;
    for (let i = 0; isSameTopic && i < topicLength; i++) isSameTopic = block[edges[0] + i] === block[topicStart + i];
    if (!isSameTopic) {
      topic = columns.topicNumber(block.toString('utf8', edges[0], edges[1]));
      topicStart = edges[0];
      topicLength = edges[1] - edges[0];
    }
    columns.add(line, topic, block, edges[idEdge], edges[idEdge + 1], value);
  }
  return line;
}

export async function scanRun(input: Input, scan: Scan): Promise<void> {
  let line = 1;
  for await (const block of lineBlocks(input)) {
    checkUtf8(input, block, line);
    line = scanBlock(block, line, scan);
  }
}
