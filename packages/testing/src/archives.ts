import { buffer } from 'node:stream/consumers';
import { crc32, deflateRawSync } from 'node:zlib';
import tar from 'tar-stream';

type Files = Record<string, string | Uint8Array>;

/** Names are stored as given, so a test can make an archive that no well-behaved tool would. */
export function tarOf(files: Files, links: Record<string, string> = {}): Promise<Buffer> {
  const archive = tar.pack();
  for (const [name, linkname] of Object.entries(links)) archive.entry({ name, linkname, type: 'symlink' });
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, Buffer.from(content));
  archive.finalize();
  return buffer(archive);
}

/** Little-endian numbers, each given as its size in bytes and its value. */
function fields(...values: [bytes: number, value: number][]): Buffer {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

const [VERSION, UTF8_NAMES, DEFLATED] = [20, 0x800, 8];

export function zipOf(files: Files): Buffer {
  const members: Buffer[] = [];
  const listing: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const method = fields([2, VERSION], [2, UTF8_NAMES], [2, DEFLATED], [4, 0]);
    const sizes = fields([4, crc32(plain)], [4, packed.length], [4, plain.length], [2, name.length], [2, 0]);
    const member = Buffer.concat([fields([4, 0x04034b50]), method, sizes, name, packed]);
    members.push(member);
    listing.push(fields([4, 0x02014b50], [2, VERSION]), method, sizes, Buffer.alloc(10), fields([4, offset]), name);
    offset += member.length;
  }
  const directory = Buffer.concat(listing);
  const count = members.length;
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...members, directory, end]);
}
