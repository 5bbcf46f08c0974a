// LevelDB writes a checksum after each block of a table, but its Node binding never has them verified, and a damaged
// block can fail an assertion that ends the process. So tables that no seal vouches for are checked here first.
//
// A table (LevelDB's doc/table_format.md) is its blocks and then a footer, which says where the index and the metaindex
// are. Those two blocks say where the others are. After each block comes its type and a CRC-32C.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import crc32c from 'crc-32/crc32c.js';
import snappy from 'snappyjs';

/** Where a block's content lies in its file. The type is the byte at `end`. */
interface Block {
  start: number;
  end: number;
}

const FOOTER_BYTES = 48;
const MAGIC = Buffer.from('57fb808b247547db', 'hex');
const TRAILER_BYTES = 5;
const CRC_MASK = 0xa282ead8;
const SNAPPY_TYPE = 1;
/** LevelDB reports a block of unknown type as damage, and reads on. */
const UNKNOWN_TYPE = 0xff;

class Cursor {
  constructor(
    readonly bytes: Buffer,
    public position = 0,
  ) {}

  varint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.position++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  block(): Block {
    const start = this.varint();
    return { start, end: start + this.varint() };
  }
}

/** A checksum as LevelDB stores it. */
export function maskedCrc(bytes: Buffer): number {
  const crc = crc32c.buf(bytes);
  return (((crc >>> 15) | (crc << 17)) + CRC_MASK) >>> 0;
}

function isIntact(table: Buffer, { start, end }: Block): boolean {
  if (!(end + TRAILER_BYTES <= table.length)) return false;
  return maskedCrc(table.subarray(start, end + 1)) === table.readUInt32LE(end + 1);
}

/** The blocks that an intact index or metaindex names. */
function blocksListedIn(table: Buffer, { start, end }: Block): Block[] {
  const stored = table.subarray(start, end);
  const content = table[end] === SNAPPY_TYPE ? snappy.uncompress(stored) : stored;
  const restarts = content.readUInt32LE(content.length - 4);
  const entriesEnd = content.length - 4 * (restarts + 1);
  const cursor = new Cursor(content);
  const blocks: Block[] = [];
  while (cursor.position < entriesEnd) {
    const [, keyBytes] = [cursor.varint(), cursor.varint(), cursor.varint()];
    cursor.position += keyBytes;
    blocks.push(cursor.block());
  }
  return blocks;
}

/** A table's damaged blocks, or `all` if its list of blocks cannot be trusted. */
function damagedBlocks(table: Buffer): Block[] | 'all' {
  // A crash leaves a table with no footer. LevelDB ignores it, or refuses it safely if it was in use.
  if (table.length < FOOTER_BYTES || !table.subarray(-MAGIC.length).equals(MAGIC)) return [];
  const footer = new Cursor(table, table.length - FOOTER_BYTES);
  const lists = [footer.block(), footer.block()];
  if (!lists.every((list) => isIntact(table, list))) return 'all';
  return lists.flatMap((list) => blocksListedIn(table, list)).filter((block) => !isIntact(table, block));
}

function tablesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ldb'))
    .map((name) => join(folder, name));
}

export function areTablesIntact(folder: string): boolean {
  return tablesIn(folder).every((file) => {
    const damage = damagedBlocks(readFileSync(file));
    return damage !== 'all' && damage.length === 0;
  });
}

/** Makes LevelDB pass over the damaged parts of the tables in a private copy of a store. */
export function disableDamagedBlocks(view: string): void {
  for (const file of tablesIn(view)) {
    const table = readFileSync(file);
    const damage = damagedBlocks(table);
    if (damage !== 'all' && damage.length === 0) continue;
    // The file may be a hard link to the crawl's own, so it is replaced and not changed.
    rmSync(file);
    if (damage === 'all') continue;
    for (const { end } of damage) table[end] = UNKNOWN_TYPE;
    writeFileSync(file, table);
  }
}
