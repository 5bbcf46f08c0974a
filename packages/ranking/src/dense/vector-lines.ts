import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '@qrawl/errors';
import { toVector } from './vectors.js';

export interface VectorLine {
  id?: string;
  text?: string;
  vector: Float32Array;
}

function parseLine(line: string): VectorLine | string {
  let record: Record<string, unknown>;
  try {
    record = Object(JSON.parse(line));
  } catch {
    return 'is not JSON: each line must be like {"id": "d1", "vector": [0.1, 0.2]}, in UTF-8';
  }
  const id = record.id ?? record._id ?? record.docid ?? record.qid;
  const vector = toVector(record.vector ?? record.embedding);
  if (!vector) return 'has no "vector" or "embedding" that is a list of numbers';
  if (typeof id === 'number' && !Number.isSafeInteger(id)) return 'has an id that must be put in quotes';
  const text = typeof record.text === 'string' ? record.text : undefined;
  if (typeof id === 'string' || typeof id === 'number') return { id: String(id).trim(), text, vector };
  return text === undefined ? 'has no "id"' : { text, vector };
}

/** Reads JSON lines of vectors, gzipped or not. `name` is for messages. */
export async function* readVectorLines(path: string, name: string): AsyncGenerator<VectorLine> {
  const bytes = createReadStream(path);
  // A failure of either stream also fails the lines.
  const input = path.endsWith('.gz') ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  let number = 0;
  let dimensions: number | undefined;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      number++;
      if (line.trim() === '') continue;
      const parsed = parseLine(line.trim());
      if (typeof parsed === 'string') throw new InputError(`Line ${number} of ${name} ${parsed}.`);
      dimensions ??= parsed.vector.length;
      if (parsed.vector.length !== dimensions) {
        throw new InputError(
          `Line ${number} of ${name} has ${parsed.vector.length} dimensions, and those before it have ${dimensions}.`,
        );
      }
      yield parsed;
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${name}: ${(error as Error).message}.`);
  } finally {
    bytes.destroy();
  }
  if (dimensions === undefined) throw new InputError(`${name} holds no vectors.`);
}
