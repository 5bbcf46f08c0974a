import { counted, plainError, unknownName } from '@qrawl/errors';
import type { Document } from '@qrawl/indexer';
import { spacelessId } from '../input/ids.js';
import { isUtf8Name } from '../input/text.js';
import { listSource } from '../input/walk.js';
import { DOCUMENT_FORMATS, type DocumentFormat, type DocumentOptions } from './options.js';
import { readSource } from './read-source.js';

/** Pages are gathered into batches of about this many characters. */
const BATCH_SIZE = 256 * 1024;
/** V8 keeps a longer substring as a view of its parent, so holding an id would hold its whole line. */
const LONGEST_COPIED_SUBSTRING = 12;

function checkedFormat(name: string | undefined): DocumentFormat | undefined {
  const format = DOCUMENT_FORMATS.find((known) => known === name?.toLowerCase());
  if (name !== undefined && format === undefined) throw unknownName('format', name, DOCUMENT_FORMATS);
  return format;
}

/** A glob that starts with `/` matches a path from its root. Any other matches a whole path, id or address, or a file's name. */
async function excluder(globs: string[]): Promise<(name: string) => boolean> {
  if (globs.length === 0) return () => false;
  const picomatch = (await import('picomatch')).default;
  const rooted = globs.filter((glob) => glob.startsWith('/'));
  const matchesPath = picomatch(rooted, { dot: true });
  const matchesName = picomatch(globs, { dot: true });
  return (name) => {
    const path = /^https?:/.test(name) && URL.canParse(name) ? new URL(name).pathname : `/${name}`;
    return matchesPath(path) || matchesName(name) || matchesName(path.slice(path.lastIndexOf('/') + 1));
  };
}

/**
 * Streams the documents in files, folders and archives, in batches. Each file's format is recognised on its own.
 * Ids come with no white space, but may repeat.
 */
export async function* readDocuments(
  sources: readonly string[],
  options: DocumentOptions = {},
): AsyncGenerator<Document[]> {
  try {
    const listed = sources.map(listSource);
    const bytesTotal = listed.flatMap(({ files }) => files).reduce((total, { bytes }) => total + bytes, 0);
    let bytesRead = 0;
    const isExcluded = await excluder(options.exclude ?? []);
    const encoding = isUtf8Name(options.encoding) ? undefined : options.encoding;
    const context = {
      options: { ...options, encoding, format: checkedFormat(options.format) },
      isExcluded,
      pageIds: new Set<string>(),
      onRead(bytes: number) {
        bytesRead += bytes;
        options.onProgress?.(Math.round(bytesRead), bytesTotal);
      },
    };

    const respelled = { count: 0, example: '' };
    let batch: Document[] = [];
    let size = 0;
    for (const source of listed) {
      for await (const documents of readSource(source, context)) {
        for (const document of documents) {
          if (isExcluded(document.id) || (document.url && isExcluded(document.url))) continue;
          const id = spacelessId(document.id);
          if (id !== document.id && respelled.count++ === 0) respelled.example = `"${document.id}" is now ${id}`;
          document.id = id.length > LONGEST_COPIED_SUBSTRING ? Buffer.from(id).toString() : id;
          document.aliases &&= document.aliases.map(spacelessId);
          batch.push(document);
          size += id.length + document.text.length;
        }
        if (size < BATCH_SIZE) continue;
        yield batch;
        batch = [];
        size = 0;
      }
    }
    if (batch.length > 0) yield batch;
    if (respelled.count > 0) {
      options.onNote?.(
        `${counted(respelled.count, 'id has', 'ids have')} white space, which a run cannot hold: ${respelled.example}.`,
      );
    }
  } catch (thrown) {
    throw plainError(thrown);
  }
}
