// A Word file is a zip file of XML parts, which name each other in relationships (ECMA-376 part 2).
import { once } from 'node:events';
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { InputError } from '@qrawl/errors';
import yauzl from 'yauzl';
import { decodeText } from '../../decode.js';
import { MOST_XML_MEGABYTES } from '../limits.js';
import { parseXml, type XmlElement } from './xml.js';

export interface Part {
  /** Undefined if the file has no such part. */
  root: XmlElement | undefined;
  /** The address that a relationship leads to. */
  targetOf(id: string): string | undefined;
  /** The name of the part that has this role for it, such as `footnotes`. */
  nameOf(role: string): string | undefined;
}

export type PartReader = (name: string | undefined) => Promise<Part>;

const openZip = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);

async function entriesOf(zip: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  const entries = new Map<string, yauzl.Entry>();
  zip.on('entry', (entry: yauzl.Entry) => {
    entries.set(posix.join('/', entry.fileName), entry);
    zip.readEntry();
  });
  const listed = once(zip, 'end');
  zip.readEntry();
  await listed;
  return entries;
}

/**
 * A part's name starts with a slash, and `/` alone is the file itself. Only what is read is unpacked and counts towards
 * the limit. yauzl stops at the size that an entry declares.
 */
export async function openParts(bytes: Buffer): Promise<PartReader> {
  const zip = await openZip(bytes, { lazyEntries: true });
  const entries = await entriesOf(zip);
  let unpackedBytes = 0;

  async function readXml(name: string): Promise<XmlElement | undefined> {
    const entry = entries.get(name);
    if (!entry) return undefined;
    unpackedBytes += entry.uncompressedSize;
    if (unpackedBytes > MOST_XML_MEGABYTES * 2 ** 20)
      throw new InputError(`The Word file has more than ${MOST_XML_MEGABYTES} MB of XML, once unpacked.`);
    const stream = await promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry);
    return parseXml(decodeText(await buffer(stream)).text).children[0];
  }

  return async (name = '') => {
    const { dir, base } = posix.parse(name);
    const listing = await readXml(posix.join(dir, '_rels', `${base}.rels`));
    const relationships = listing?.children.map(({ attributes }) => attributes) ?? [];
    const targets = new Map(relationships.map(({ Id, Target }) => [Id, Target]));
    return {
      root: await readXml(name),
      targetOf: (id) => targets.get(id),
      nameOf(role) {
        const target = relationships.find(({ Type }) => Type?.endsWith(`/${role}`))?.Target;
        return target && posix.resolve(dir, target);
      },
    };
  };
}
