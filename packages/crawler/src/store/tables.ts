import { diskFailure, JobError } from '@qrawl/errors';
import type { Level } from 'level';
import { damaged } from './folder.js';
import { type PackPlace, readPacked } from './packs.js';

/** The tables of a crawl, each a one-letter prefix of keys. */
const TABLES = {
  /** `state`: the `CrawlState`. `serial`: the last serial number given. */
  meta: 'm',
  /** URL → `UrlRecord`. */
  urls: 'u',
  /** Host, lane and position → URL. */
  queue: 'q',
  /** Host → page URLs tried. The empty key has the total. */
  tried: 'n',
  /** URL → nothing: documents not yet handed to the caller. */
  outbox: 'o',
  /** URL → its place in a group of duplicates. */
  groups: 'g',
  /** Part of a fingerprint → the URLs that have it. */
  buckets: 'k',
  /** URL family → its stale pages in a row. Family and gist → nothing. */
  families: 's',
} as const;

/**
 * What belongs to a response is keyed by `z`, its serial number and one of these letters. So the bulk of a crawl is
 * added at the very end of the keys, where LevelDB seldom rewrites it.
 */
const RESPONSE_PARTS = { prints: 'a', heads: 'b', links: 'c', texts: 'd', bodies: 'e' } as const;

/** After a part's key, this makes the key of its place in a pack. */
const PACKED = '@';

/** A table whose keys are together, and so can be scanned. */
type Range = keyof typeof TABLES;
type Table = Range | keyof typeof RESPONSE_PARTS;

function keyOf(table: Table, key: string): string {
  return table in TABLES
    ? TABLES[table as Range] + key
    : `z${key}${RESPONSE_PARTS[table as keyof typeof RESPONSE_PARTS]}`;
}

type Value = string | Uint8Array;
type Changes = Map<string, Value | undefined>;

const RANGE_STEP = 1000;

/**
 * LevelDB passes over a damaged stretch of its log in silence. So the first batch leaves this key, and each leaves
 * it with its own number added and deletes the one before: any other pair of marks shows that batches were lost.
 */
const MARK = 'b';
const LAZY_CHANGES = 50_000;
const LAZY_BYTES = 8 * 2 ** 20;

/** The key of a response's serial number. */
export function serialKey(serial: number): string {
  return serial.toString(36).padStart(8, '0');
}

/**
 * Owns a LevelDB. Changes are seen at once by `get`, and all that is changed between two awaits reaches the disk in
 * one batch or not at all. While a batch is being written, the next one gathers.
 */
export class Tables {
  readonly #db: Level;
  /** The crawl's own folder, which has its packs. */
  readonly #home: string;
  #gathering: Changes = new Map();
  #writing: Changes = new Map();
  #written: Promise<void> = Promise.resolve();
  #isBatchDue = false;
  #batches = 0;
  /** Nobody will resume this store, so changes are written only when many have gathered. */
  isTemporary = false;
  #gatheredBytes = 0;

  private constructor(db: Level, home: string) {
    this.#db = db;
    this.#home = home;
  }

  static async open(folder: string, name = folder): Promise<Tables> {
    const { Level } = await import('level');
    // LevelDB maps each open file into memory, so few stay open.
    const db = new Level(folder, { writeBufferSize: 16 * 2 ** 20, maxOpenFiles: 128 });
    const tables = new Tables(db, name);
    try {
      await db.open();
      const marks = await db.keys({ gte: MARK, lt: `${MARK}~`, limit: 3 }).all();
      if (marks.length > 0 && (marks.length !== 2 || marks[0] !== MARK)) throw new Error('Batches are missing.');
      tables.#batches = Number(marks[1]?.slice(MARK.length) ?? 0);
      return tables;
    } catch (error) {
      await db.close();
      const { cause } = error as { cause?: NodeJS.ErrnoException };
      if (cause?.code === 'LEVEL_LOCKED') throw new JobError(`The crawl in ${name} is in use by another qrawl crawl.`);
      throw tables.#failure('open', error);
    }
  }

  #failure(verb: 'open' | 'read' | 'write', cause: unknown): unknown {
    if (/_NOT_OPEN$/.test((cause as NodeJS.ErrnoException).code ?? '') && verb !== 'open') return cause;
    const reason = diskFailure(cause);
    if (reason === undefined) return damaged(this.#home, cause);
    return new JobError(`Cannot ${verb} the crawl in ${this.#home}: ${reason}.`, { cause });
  }

  #parse<T>(value: Value): T {
    try {
      return JSON.parse(value.toString());
    } catch (error) {
      throw damaged(this.#home, error);
    }
  }

  #read(key: string, valueEncoding: 'utf8' | 'buffer'): Value | undefined {
    if (this.#gathering.has(key)) return this.#gathering.get(key);
    if (this.#writing.has(key)) return this.#writing.get(key);
    try {
      return valueEncoding === 'utf8'
        ? this.#db.getSync(key)
        : this.#db.getSync<string, Buffer>(key, { valueEncoding });
    } catch (error) {
      throw this.#failure('read', error);
    }
  }

  #readPacked(table: Table, key: string): Uint8Array | undefined {
    const place = table in TABLES ? undefined : this.#read(keyOf(table, key) + PACKED, 'utf8');
    return place === undefined ? undefined : this.bytesOf(JSON.parse(place.toString()));
  }

  bytesOf(part: Uint8Array | PackPlace): Uint8Array {
    return Array.isArray(part) ? readPacked(this.#home, part) : part;
  }

  get<T>(table: Table, key: string): T | undefined {
    const value = this.#read(keyOf(table, key), 'utf8') ?? this.#readPacked(table, key);
    return value === undefined ? undefined : this.#parse<T>(value);
  }

  getBytes(table: Table, key: string): Uint8Array | undefined {
    return (this.#read(keyOf(table, key), 'buffer') as Uint8Array | undefined) ?? this.#readPacked(table, key);
  }

  put(table: Table, key: string, value: unknown): void {
    this.#gathering.set(keyOf(table, key), JSON.stringify(value));
  }

  putBytes(table: Table, key: string, bytes: Uint8Array | PackPlace): void {
    if (Array.isArray(bytes)) {
      this.delete(table, key);
      this.#gathering.set(keyOf(table, key) + PACKED, JSON.stringify(bytes));
      return;
    }
    this.#gatheredBytes += bytes.length;
    this.#gathering.set(keyOf(table, key), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  delete(table: Table, key: string): void {
    this.#gathering.set(keyOf(table, key), undefined);
  }

  async #writeBatch(): Promise<void> {
    this.#isBatchDue = false;
    if (this.#gathering.size === 0) return;
    this.#writing = this.#gathering;
    this.#gathering = new Map();
    this.#gatheredBytes = 0;
    const batch = this.#db.batch();
    if (this.#batches === 0) batch.put(MARK, '');
    batch.del(MARK + this.#batches).put(MARK + ++this.#batches, '');
    for (const [key, value] of this.#writing) {
      if (value === undefined) batch.del(key);
      else if (typeof value === 'string') batch.put(key, value);
      else batch.put(key, value, { valueEncoding: 'buffer' });
    }
    await batch.write().catch((cause) => {
      throw this.#failure('write', cause);
    });
    this.#writing = new Map();
  }

  /** Resolves when every change so far would survive the death of the process. After one failure, all fail. */
  commit(): Promise<void> {
    const canWait = this.isTemporary && this.#gathering.size < LAZY_CHANGES && this.#gatheredBytes < LAZY_BYTES;
    return canWait ? this.#written : this.#flush();
  }

  #flush(): Promise<void> {
    if (!this.#isBatchDue) {
      this.#isBatchDue = true;
      this.#written = this.#written.then(() => this.#writeBatch());
    }
    return this.#written;
  }

  #range(table: Range): { gte: string; lt: string } {
    return { gte: TABLES[table], lt: String.fromCharCode(TABLES[table].charCodeAt(0) + 1) };
  }

  /** A table's entries in the order of their keys, in batches, as they were at the start. */
  async *scan<T>(table: Range): AsyncGenerator<[key: string, value: T][]> {
    await this.#flush();
    const iterator = this.#db.iterator({ ...this.#range(table), highWaterMarkBytes: 256 * 1024 });
    const next = () => iterator.nextv(RANGE_STEP).catch((error) => Promise.reject(this.#failure('read', error)));
    try {
      for (let entries = await next(); entries.length > 0; entries = await next()) {
        yield entries.map(([key, value]) => [key.slice(1), this.#parse<T>(value)]);
      }
    } finally {
      await iterator.close();
    }
  }

  async clear(table: Range): Promise<void> {
    await this.#flush();
    await this.#db.clear(this.#range(table));
  }

  /** The state goes last, so that a crash leaves a store that still says what it is. */
  async clearAll(): Promise<void> {
    await this.#flush();
    await this.#db.clear({ gte: 'z' });
    for (const table of Object.keys(TABLES).reverse()) await this.clear(table as Range);
  }

  /** Changes that were never committed are dropped. */
  async close(): Promise<void> {
    await this.#written.catch(() => {});
    await this.#db.close();
  }
}
