import { counted, InputError, listed, plainError, unknownName } from '@qrawl/errors';
import { checkSelectors } from '@qrawl/extract';
import type { Document } from '@qrawl/indexer';
import { checkDocumentOptions, type DocumentOptions } from '../documents/options.js';
import { PageExtractor } from '../documents/page-extractor.js';
import type { Reading } from '../documents/reading.js';
import { documentFormats } from '../formats/registry.js';
import { spacelessId } from '../input/ids.js';
import { isUtf8Name } from '../input/text.js';
import { listSource, type Source } from '../input/walk.js';
import { readSource } from './read-source.js';

/** Pages are gathered into batches of about this many characters, so that few promises are made. A judgment. */
const BATCH_SIZE = 256 * 1024;
/** V8 keeps a longer substring as a view of its parent, so holding an id would hold its whole line. */
const LONGEST_COPIED_SUBSTRING = 12;

/** Globs match addresses as they do in a crawl. A path or id is matched whole, from its root, and by its last name. */
async function exclusionTest(globs: string[]): Promise<(name: string) => boolean> {
  if (globs.length === 0) return () => false;
  const { matchGlobs } = await import('@qrawl/crawler');
  const isRooted = (glob: string) => glob.startsWith('/');
  const matchesPath = await matchGlobs(globs.filter(isRooted));
  const matchesWhole = await matchGlobs(globs.filter((glob) => !isRooted(glob)));
  return (name) => {
    const isAddress = /^https?:\/\/[^/]+\//.test(name);
    if (isAddress) return matchesPath(name) || matchesWhole(name);
    // `matchesPath` takes an address, and looks only at its path.
    const lastName = name.slice(name.lastIndexOf('/') + 1);
    return matchesPath(`http://folder/${name}`) || matchesWhole(name) || matchesWhole(lastName);
  };
}

async function startReading(sources: Source[], options: DocumentOptions): Promise<Reading> {
  const format = options.format?.toLowerCase();
  if (format !== undefined && !documentFormats().includes(format))
    throw unknownName('format', format, documentFormats());
  const bytesTotal = sources.flatMap(({ files }) => files).reduce((total, { bytes }) => total + bytes, 0);
  const { fields = [], extraFields = [], optionalFields = [] } = options;
  const required = [...fields, ...extraFields.filter((name) => !optionalFields.includes(name))];
  let bytesRead = 0;
  return {
    ...options,
    format,
    fields: options.fields?.length ? options.fields : undefined,
    encoding: isUtf8Name(options.encoding) ? undefined : options.encoding,
    pages: new PageExtractor(options),
    isExcluded: await exclusionTest(options.exclude ?? []),
    onRead(bytes) {
      bytesRead += bytes;
      options.onProgress?.({ done: Math.round(bytesRead), total: bytesTotal, unit: 'bytes' });
    },
    pageIds: new Set(),
    unseenFields: new Map(required.map((name) => [name, ''])),
    emptySources: [],
  };
}

/** A term and its weight, as JSON. */
const CHARACTERS_PER_WEIGHT = 12;

/** About how many characters it has. Only the rare document with more than text pays for measuring the rest. */
function sizeOf({ id, text, fields, metadata, vector }: Document): number {
  const rest = fields || metadata ? JSON.stringify([fields, metadata]).length : 0;
  return id.length + text.length + rest + (vector ? CHARACTERS_PER_WEIGHT * Object.keys(vector).length : 0);
}

async function* batchesOf(sources: Source[], reading: Reading): AsyncGenerator<Document[]> {
  const { isExcluded, onNote } = reading;
  const respelled = { count: 0, example: '' };
  let batch: Document[] = [];
  let size = 0;
  for (const source of sources) {
    for await (const documents of readSource(source, reading)) {
      for (const document of documents) {
        const isLeftOut = isExcluded(document.id) || (document.url && isExcluded(document.url));
        if (isLeftOut || document.aliases?.some(isExcluded)) continue;
        const id = spacelessId(document.id);
        if (id !== document.id && respelled.count++ === 0) respelled.example = `"${document.id}" is now ${id}`;
        document.id = id.length > LONGEST_COPIED_SUBSTRING ? Buffer.from(id).toString() : id;
        document.aliases &&= document.aliases.map(spacelessId);
        if (reading.metadata === false) delete document.metadata;
        batch.push(document);
        size += sizeOf(document);
      }
      if (size < BATCH_SIZE) continue;
      yield batch;
      batch = [];
      size = 0;
    }
  }
  if (batch.length > 0) yield batch;
  if (respelled.count > 0) {
    onNote?.(
      `${counted(respelled.count, 'id has', 'ids have')} white space, which a run cannot hold: ${respelled.example}.`,
    );
  }
}

/**
 * Streams the documents in files, folders and archives, in batches. Each file's format is recognised on its own.
 * Ids come with no white space, but may repeat.
 */
export async function* readDocuments(
  paths: readonly string[],
  options: DocumentOptions = {},
): AsyncGenerator<Document[]> {
  checkDocumentOptions(options);
  await checkSelectors(options);
  try {
    const sources = paths.map(listSource);
    const reading = await startReading(sources, options);
    try {
      yield* batchesOf(sources, reading);
    } finally {
      await reading.pages.close();
    }

    const empty = `Found no documents in ${listed(reading.emptySources)}.`;
    const isAllEmpty = reading.emptySources.length > 0 && reading.emptySources.length === sources.length;
    if (isAllEmpty && !options.isPart) throw new InputError(empty);
    if (reading.emptySources.length > 0) options.onNote?.(empty);
    for (const [name, hint] of reading.unseenFields) {
      throw new InputError(`No document has the field "${name}". ${hint || 'Pages have no fields to choose from.'}`);
    }
  } catch (thrown) {
    throw plainError(thrown);
  }
}
