import { setImmediate as endOfTurn } from 'node:timers/promises';
import { diskFailure, JobError } from '@qrawl/errors';
import type { Level } from 'level';
import { type Value, verifiedContent, withChecksum } from './checksum.js';
import { beyondRepair, damaged, inUse } from './damage.js';
import type { Journal } from './journal.js';
import {
  BATCH_MARK,
  isFormat1,
  keyOf,
  PACKED_SUFFIX,
  RESPONSE_PREFIX,
  rangeOf,
  type ScannableTable,
  TABLES,
  type Table,
} from './layout.js';
import { Mirror } from './mirror.js';
import { type PackPlace, readPacked } from './packs.js';
import type { Revision } from './revision.js';
import { removeSeal } from './seal.js';

export { serialKey } from './layout.js';

type Changes = Map<string, Value | undefined>;

const ENTRIES_PER_READ = 1000;

/** A temporary store writes a batch when it has this many changes or bytes. */
const LAZY_CHANGES = 50_000;
const LAZY_BYTES = 8 * 2 ** 20;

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
  /** Only a store that was empty when opened has one. */
  #mirror: Mirror | undefined;
  /** Nobody will resume this store, so changes are written only when many have gathered. */
  isTemporary = false;
  #gatheredBytes = 0;
  /** A store in format 1 has none. */
  hasChecksums = true;
  hasMetDamage = false;
  /** Only a store that is open for a crawl, and will outlast it, has these two. */
  journal?: Journal;
  revision?: Revision;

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
      const marks = await db.keys({ gte: BATCH_MARK, lt: `${BATCH_MARK}~`, limit: 3 }).all();
      if (marks.length > 0 && (marks.length !== 2 || marks[0] !== BATCH_MARK)) throw new Error('Batches are missing.');
      tables.#batches = Number(marks[1]?.slice(BATCH_MARK.length) ?? 0);
      tables.hasChecksums = !isFormat1(db.getSync(keyOf('meta', 'state')));
      if ((await db.keys({ limit: 1 }).all()).length === 0) tables.#mirror = new Mirror();
      return tables;
    } catch (error) {
      await db.close();
      const { cause } = error as { cause?: NodeJS.ErrnoException };
      if (cause?.code === 'LEVEL_LOCKED') throw inUse(name);
      throw tables.#failure('open', error);
    }
  }

  #damaged(cause?: unknown): JobError {
    if (!this.hasChecksums) return beyondRepair(this.#home, cause);
    this.hasMetDamage = true;
    try {
      // Damage that came during a run is sealed with the rest. Without the seal, the next to open it will look.
      removeSeal(this.#home);
    } catch {
      // A read-only crawl cannot be repaired anyway.
    }
    return damaged(this.#home, cause);
  }

  #failure(verb: 'open' | 'read' | 'write', cause: unknown): unknown {
    if (/_NOT_OPEN$/.test((cause as NodeJS.ErrnoException).code ?? '') && verb !== 'open') return cause;
    const reason = diskFailure(cause);
    if (reason === undefined) return this.#damaged(cause);
    return new JobError(`Cannot ${verb} the crawl in ${this.#home}: ${reason}.`, { cause });
  }

  #parse<T>(value: Value | Uint8Array): T {
    try {
      return JSON.parse(value.toString());
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  #verified(key: string, stored: Value): Value {
    const content = this.hasChecksums ? verifiedContent(key, stored) : stored;
    if (content === undefined) throw this.#damaged();
    return content;
  }

  #read(key: string, valueEncoding: 'utf8' | 'buffer'): Value | undefined {
    if (this.#gathering.has(key)) return this.#gathering.get(key);
    if (this.#writing.has(key)) return this.#writing.get(key);
    if (this.#mirror?.covers(key)) return this.#mirror.get(key);
    let stored: Value | undefined;
    try {
      stored =
        valueEncoding === 'utf8' ? this.#db.getSync(key) : this.#db.getSync<string, Buffer>(key, { valueEncoding });
    } catch (error) {
      throw this.#failure('read', error);
    }
    return stored === undefined ? undefined : this.#verified(key, stored);
  }

  #readPacked(table: Table, key: string): Uint8Array | undefined {
    const place = table in TABLES ? undefined : this.#read(keyOf(table, key) + PACKED_SUFFIX, 'utf8');
    return place === undefined ? undefined : this.bytesOf(JSON.parse(place.toString()));
  }

  bytesOf(part: Uint8Array | PackPlace): Uint8Array {
    try {
      return Array.isArray(part) ? readPacked(this.#home, part) : part;
    } catch (error) {
      throw damaged(this.#home, error);
    }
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
      this.#gathering.set(keyOf(table, key) + PACKED_SUFFIX, JSON.stringify(bytes));
      return;
    }
    this.#gatheredBytes += bytes.length;
    this.#gathering.set(keyOf(table, key), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  }

  /** Takes a key that includes its table's prefix. */
  putRaw(key: string, content: Value): void {
    this.#gatheredBytes += content.length;
    this.#gathering.set(key, content);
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
    if (this.#batches === 0) batch.put(BATCH_MARK, '');
    batch.del(BATCH_MARK + this.#batches).put(BATCH_MARK + ++this.#batches, '');
    for (const [key, content] of this.#writing) {
      this.#mirror?.note(key, content);
      const value = content !== undefined && this.hasChecksums ? withChecksum(key, content) : content;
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
      // Pages that arrive in one turn of the event loop share a batch.
      this.#written = this.#written.then(() => endOfTurn()).then(() => this.#writeBatch());
    }
    return this.#written;
  }

  /** Verified entries in the order of their keys, in batches, as they were at the start. */
  async *#entries(
    range: { gte: string; lt: string },
    valueEncoding: 'utf8' | 'buffer',
  ): AsyncGenerator<[string, Value][]> {
    await this.#flush();
    const iterator = this.#db.iterator<string, Value>({ ...range, valueEncoding, highWaterMarkBytes: 256 * 1024 });
    const next = () => iterator.nextv(ENTRIES_PER_READ).catch((error) => Promise.reject(this.#failure('read', error)));
    try {
      for (let entries = await next(); entries.length > 0; entries = await next()) {
        yield entries.map(([key, stored]) => [key, this.#verified(key, stored)]);
      }
    } finally {
      await iterator.close();
    }
  }

  /** Every table's entries, which is all but the marks of batches. */
  async *#allEntries(): AsyncGenerator<[string, Value][]> {
    for (const prefix of [...Object.values(TABLES), RESPONSE_PREFIX]) yield* this.#entries(rangeOf(prefix), 'buffer');
  }

  /** A table's entries in the order of their keys, in batches, as they were at the start. */
  async *scan<T>(table: ScannableTable): AsyncGenerator<[key: string, value: T][]> {
    for await (const entries of this.#entries(rangeOf(TABLES[table]), 'utf8')) {
      yield entries.map(([key, value]) => [key.slice(1), this.#parse<T>(value)]);
    }
  }

  /** Reads all that is stored, and so throws if any of it is damaged. */
  async verifyAll(): Promise<void> {
    for await (const entries of this.#allEntries()) {
      for (const [key, value] of entries) {
        if (key.startsWith(RESPONSE_PREFIX) && key.endsWith(PACKED_SUFFIX)) this.bytesOf(this.#parse<PackPlace>(value));
      }
    }
  }

  async copyInto(target: Tables): Promise<void> {
    for await (const entries of this.#allEntries()) {
      for (const [key, value] of entries) target.putRaw(key, value);
      await target.commit();
    }
  }

  async clear(table: ScannableTable): Promise<void> {
    await this.#flush();
    this.#mirror = undefined;
    await this.#db.clear(rangeOf(TABLES[table]));
  }

  /** The state goes last, so that a crash leaves a store that still says what it is. */
  async clearAll(): Promise<void> {
    await this.#flush();
    await this.#db.clear(rangeOf(RESPONSE_PREFIX));
    for (const table of Object.keys(TABLES).reverse()) await this.clear(table as ScannableTable);
  }

  /** Changes that were never committed are dropped. */
  async close(): Promise<void> {
    await this.#written.catch(() => {});
    await this.#db.close();
  }
}
