import { errorAt, type Input } from '../input/input.js';
import type { FileRecord } from './names.js';

/** As Anserini names it. */
export const VECTOR_KEY = 'vector';

/** A table holds an object as JSON text, as qrawl's own exports do. */
function unquoted(cell: unknown): unknown {
  if (typeof cell !== 'string' || !cell.startsWith('{')) return cell;
  try {
    return JSON.parse(cell);
  } catch {
    return cell;
  }
}

/** A record's weights by term, if it has them. A list under the same key is a dense vector, which this leaves alone. */
export function sparseVectorOf(input: Input, { line, fields }: FileRecord): Record<string, number> | undefined {
  const vector = unquoted(fields[VECTOR_KEY]);
  if (typeof vector !== 'object' || !vector || Array.isArray(vector) || ArrayBuffer.isView(vector)) return undefined;
  const weights = vector as Record<string, number>;
  if (Object.values(weights).every(Number.isFinite)) return weights;
  // A table of vectors has a null for each term that a row lacks.
  const given = Object.entries(weights).filter(([, weight]) => weight !== null);
  const [term, weight] = given.find((entry) => !Number.isFinite(entry[1])) ?? [];
  if (term !== undefined)
    throw errorAt(input, line, `the vector gives "${term}" the weight ${JSON.stringify(weight)}, which is no number.`);
  return Object.fromEntries(given);
}
