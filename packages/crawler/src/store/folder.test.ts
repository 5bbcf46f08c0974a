import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hubOf, serveSite } from '@qrawl/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { crawled } from '../engine/trial.js';
import { withCrawl } from '../index.js';
import { storeFiles } from './folder.js';
import { removeSeal, writeSeal } from './seal.js';

const UNFINISHED = 'the start of a table';

/** A crawl as a compaction leaves it that is under way, or was cut short: with tables that LevelDB has not yet listed. */
async function crawlWithUnlistedTables() {
  const site = await serveSite(hubOf(5));
  onTestFinished(() => site.close());
  const { folder } = await crawled(site);
  const last = Math.max(...readdirSync(folder).map((name) => Number.parseInt(name, 10) || 0));
  const tables = [1, 2, 3, 4].map((step) => join(folder, `${String(last + step).padStart(6, '0')}.ldb`));
  for (const table of tables) writeFileSync(table, UNFINISHED);
  removeSeal(folder);
  await writeSeal(folder, storeFiles(folder));
  return { site, folder, tables };
}

const damageIn = (folder) => withCrawl(folder, (crawl) => crawl.damagedUrls, { onNote() {} });

describe('a table that LevelDB has not listed', () => {
  it('is not written over by a reader, whose own LevelDB gives out the same numbers', async () => {
    const { folder, tables } = await crawlWithUnlistedTables();
    expect(await damageIn(folder)).toBeUndefined();
    expect(tables.map((table) => readFileSync(table, 'utf8'))).toEqual(tables.map(() => UNFINISHED));
  });

  it('does not lend its checksum to the table that takes its number in the next run', async () => {
    const { site, folder } = await crawlWithUnlistedTables();
    await crawled(site, { folder });
    expect(await damageIn(folder)).toBeUndefined();
  });
});
