// The stored layout of a crawl, format 2. Its folder holds:
//
//   CURRENT, MANIFEST-*, *.ldb, *.log   a LevelDB with the tables below. Each value starts with a checksum (checksum.ts)
//   packs/                              the bulk of the pages that a cluster's workers fetched
//   journal                             the settings again, and each response's URL, to name what is lost (journal.ts)
//   checksums                           one for each file above, while no crawl is writing (seal.ts)
//   revision                            a word that changes when the documents do (revision.ts)
//   lock/                               admits one writer
//   rebuilt/                            a repaired or migrated store that is taking the old one's place (rebuild.ts)
//
// Format 1 has only the LevelDB and the packs, and no checksums.

export const FORMAT = 2;

/** Told by the stored state, which has no checksum before it. */
export const isFormat1 = (storedState: string | undefined): boolean => storedState?.startsWith('{"format":') ?? false;

/** The tables of a crawl, each a one-letter prefix of keys. Values are JSON. */
export const TABLES = {
  /** `state`: the `CrawlState`. `serial`: the last serial number given to a response. */
  meta: 'm',
  /** URL → `UrlRecord`. */
  urls: 'u',
  /** Host, lane and position → URL. */
  queue: 'q',
  /** Host → page URLs tried. The empty key has the total. */
  tried: 'n',
  /** URL → nothing: documents not yet handed to the caller. */
  outbox: 'o',
  /** URL → `Revisit`: what a page was before the refresh that is under way. */
  revisits: 'r',
  /** URL → its place in a group of duplicates. */
  groups: 'g',
  /** Fingerprint → the best page that has it. Canonical URL → the pages that wait for it. */
  buckets: 'k',
  /** Counter of the trap rules → its count. */
  families: 's',
} as const;

/**
 * What belongs to a response is keyed by `z`, its serial number and one of these letters. So the bulk of a crawl is
 * added at the very end of the keys, where LevelDB seldom rewrites it. Only a response whose head has `isRendered` has
 * the last part, the HTML that a browser made of it.
 */
export const RESPONSE_PARTS = { prints: 'a', heads: 'b', links: 'c', texts: 'd', bodies: 'e', rendered: 'f' } as const;
export const RESPONSE_PREFIX = 'z';

/** After a part's key, this makes the key of its place in a pack. */
export const PACKED_SUFFIX = '@';

/**
 * LevelDB passes over a damaged stretch of its log in silence. So the first batch leaves this key, and each leaves
 * it with its own number added and deletes the one before: any other pair of marks shows that batches were lost.
 */
export const BATCH_MARK = 'b';

/** A table whose keys are together, and so can be scanned. */
export type ScannableTable = keyof typeof TABLES;
export type ResponsePart = keyof typeof RESPONSE_PARTS;
export type Table = ScannableTable | ResponsePart;

export function keyOf(table: Table, key: string): string {
  return table in TABLES
    ? TABLES[table as ScannableTable] + key
    : RESPONSE_PREFIX + key + RESPONSE_PARTS[table as ResponsePart];
}

/** All the keys that start with this letter. */
export function rangeOf(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: String.fromCharCode(prefix.charCodeAt(0) + 1) };
}

/** A number as a key, so that keys sort as their numbers do. */
export function serialKey(serial: number): string {
  return serial.toString(36).padStart(8, '0');
}
