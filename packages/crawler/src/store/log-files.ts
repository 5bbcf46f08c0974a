// LevelDB meets a damaged record in its log by dropping the rest of that block, and says nothing. At the log's end,
// that looks like a crash. So logs that no seal vouches for are checked here first.
//
// A log (LevelDB's doc/log_format.md) is blocks of records. A record is a CRC-32C, a length, a type and the content.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { maskedCrc } from './table-files.js';

const BLOCK_BYTES = 32_768;
const LENGTH_AT = 4;
const TYPE_AT = 6;
const HEADER_BYTES = 7;
/** LevelDB passes over a record of unknown type, and reads the next. */
const UNKNOWN_TYPE = 0x7f;

const endOf = (log: Buffer, record: number) => record + HEADER_BYTES + log.readUInt16LE(record + LENGTH_AT);
const checksumOf = (log: Buffer, record: number) => maskedCrc(log.subarray(record + TYPE_AT, endOf(log, record)));

/** Where the damaged records start. One that a crash cut short is not among them. */
function damagedRecords(log: Buffer): number[] {
  const damaged: number[] = [];
  for (let block = 0; block < log.length; block += BLOCK_BYTES) {
    const end = Math.min(block + BLOCK_BYTES, log.length);
    for (let at = block; at + HEADER_BYTES <= end && endOf(log, at) <= end; at = endOf(log, at)) {
      if (checksumOf(log, at) !== log.readUInt32LE(at)) damaged.push(at);
    }
  }
  return damaged;
}

function logsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d+\.log$/.test(name))
    .map((name) => join(folder, name));
}

export function areLogsIntact(folder: string): boolean {
  return logsIn(folder).every((file) => damagedRecords(readFileSync(file)).length === 0);
}

/** Makes LevelDB pass over just the damaged records of the logs in a private copy of a store. */
export function disableDamagedRecords(view: string): void {
  for (const file of logsIn(view)) {
    const log = readFileSync(file);
    for (const record of damagedRecords(log)) {
      log[record + TYPE_AT] = UNKNOWN_TYPE;
      log.writeUInt32LE(checksumOf(log, record), record);
    }
    writeFileSync(file, log);
  }
}
