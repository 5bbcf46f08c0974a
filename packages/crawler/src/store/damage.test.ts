import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hubOf, projectData, redirectTo, scratchFolder, serveSite } from '@qrawl/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { crawled } from '../engine/trial.js';
import { crawlStatus, withCrawl } from '../index.js';
import { storeFiles } from './folder.js';
import { openForWriting } from './open.js';
import { Tables } from './tables.js';

/** How many bits to flip in each kind of file, one at a time. Raise it to search harder. */
const FLIPS = Number(process.env.QRAWL_FLIPS ?? 3);

const contentOf = (folder) =>
  withCrawl(
    folder,
    async (crawl) => {
      const pages = {};
      for await (const { id, title, text } of crawl.pages())
        pages[id] = [title, text, crawl.links(id), String(crawl.response(id).body)];
      return { pages, damaged: crawl.damagedUrls };
    },
    { onNote() {} },
  );

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function flipBit(folder, pattern, share) {
  const file = join(
    folder,
    storeFiles(folder).find((name) => pattern.test(name)),
  );
  const bytes = readFileSync(file);
  const bit = Math.floor(share * bytes.length * 8);
  bytes[bit >> 3] ^= 1 << (bit & 7);
  writeFileSync(file, bytes);
}

describe('a flipped bit', () => {
  const stores = {};
  let site;
  let whole;
  beforeAll(async () => {
    site = await serveSite({ ...hubOf(60), '/p60': redirectTo('/moved'), '/moved': hubOf(1, 'moved')['/p1'] });
    stores.new = (await crawled(site)).folder;
    // Opening a crawl again turns its log into a table.
    stores.resumed = (await crawled(site, { folder: copyOf(stores.new) })).folder;
    whole = (await contentOf(stores.new)).pages;
    return () => site.close();
  });

  /** What is read is right, what is not is named, and a resume brings back all. */
  async function expectRecovery(folder) {
    const { pages, damaged = [] } = await contentOf(folder);
    const expected = Object.entries(whole).filter(([id]) => !damaged.includes(id));
    expect(pages).toEqual(Object.fromEntries(expected));
    await crawled(site, { folder, seeds: [] });
    expect(await contentOf(folder)).toEqual({ pages: whole, damaged: undefined });
    return damaged;
  }

  const shares = Array.from({ length: FLIPS }, (_, index) => (0.3 + index * 0.618034) % 1);
  describe.each([
    ['log', 'new', /\.log$/],
    ['table', 'resumed', /\.ldb$/],
    ['list of tables', 'resumed', /^MANIFEST/],
    ['pointer', 'resumed', /^CURRENT/],
    ['journal', 'new', /^journal/],
    ['seal', 'new', /^checksums/],
  ])('in the %s', (_, store, pattern) => {
    it.each(shares)('at %f loses nothing in silence', async (share) => {
      const folder = copyOf(stores[store]);
      flipBit(folder, pattern, share);
      await expectRecovery(folder);
    });
  });

  it('in any of the keys at the start of a table, where LevelDB itself would abort, is survived', async () => {
    for (let share = 0; share < 0.002; share += 0.0001) {
      const folder = copyOf(stores.resumed);
      flipBit(folder, /\.ldb$/, share);
      const { pages, damaged } = await contentOf(folder);
      expect([...Object.keys(pages), ...damaged].sort()).toEqual(Object.keys(whole));
    }
  });

  it('in a table costs only the pages near it, also with no seal, as after a crash', async () => {
    const folder = copyOf(stores.resumed);
    rmSync(join(folder, 'checksums'));
    flipBit(folder, /\.ldb$/, 0.6);
    const { length } = await expectRecovery(folder);
    expect(length).toBeGreaterThan(0);
    expect(length).toBeLessThan(10);
  });
});

describe('a crawl in format 1', () => {
  const original = projectData('collection-v1/crawl');
  const migrate = async (folder) => (await openForWriting(folder)).close();

  it('gains checksums, and reads the same', async () => {
    const folder = copyOf(original);
    const before = await contentOf(folder);
    expect([Object.keys(before.pages).length, readdirSync(folder)]).toEqual([3, readdirSync(original)]);
    await migrate(folder);
    expect([await contentOf(folder), existsSync(join(folder, 'checksums'))]).toEqual([before, true]);
  });

  it('is whole if its migration is killed at any point of the swap', async () => {
    const migrated = copyOf(original);
    const before = await contentOf(migrated);
    await migrate(migrated);
    const steps = [
      ...storeFiles(original).map((name) => (folder) => rmSync(join(folder, name))),
      ...storeFiles(migrated).map((name) => (folder) => cpSync(join(migrated, name), join(folder, name))),
    ];
    for (let done = 0; done <= steps.length; done++) {
      const folder = copyOf(original);
      mkdirSync(join(folder, 'rebuilt'));
      for (const name of storeFiles(migrated)) cpSync(join(migrated, name), join(folder, 'rebuilt', name));
      for (const step of steps.slice(0, done)) step(folder);
      expect(await contentOf(folder)).toEqual(before);
      await migrate(folder);
      expect([await contentOf(folder), existsSync(join(folder, 'rebuilt'))]).toEqual([before, false]);
    }
  });

  /** Its duplicates count as pages here, since a repair parts those that were merged wrongly. */
  const responsesOf = (folder) =>
    withCrawl(
      folder,
      async (crawl) => {
        const pages = {};
        for await (const { url } of crawl.entries())
          if (crawl.response(url)) pages[url] = [crawl.links(url), String(crawl.response(url).body)];
        return { pages, damaged: crawl.damagedUrls };
      },
      { onNote() {} },
    );

  it.each([
    ['log', 0.3, /\.log$/],
    ['log', 0.9, /\.log$/],
    ['table', 0.7, /\.ldb$/],
    ['list of tables', 0.5, /^MANIFEST/],
  ])('with a flipped bit in its %s at %f names what is lost, and has the rest', async (kind, share, pattern) => {
    const folder = join(scratchFolder(), 'crawl');
    execFileSync('tar', ['-xzf', projectData('crawl-v1-with-losses.tar.gz'), '-C', dirname(folder)]);
    if (kind === 'table') await (await Tables.open(folder)).close();
    const whole = Object.entries((await responsesOf(folder)).pages);
    flipBit(folder, pattern, share);
    const { pages, damaged } = await responsesOf(folder);
    expect(pages).toEqual(Object.fromEntries(whole.filter(([url]) => !damaged.includes(url))));
    expect(damaged.length).toBeLessThan(10);
    await migrate(folder);
    expect(await responsesOf(folder)).toEqual({ pages, damaged: undefined });
    expect((await withCrawl(folder, crawlStatus)).outcomes.damaged ?? 0).toBe(damaged.length);
  });

  it('whose settings are lost is refused, and left as it is', async () => {
    const folder = copyOf(original);
    const log = join(folder, '000003.log');
    writeFileSync(log, readFileSync(log, 'latin1').replaceAll('"settings"', '"settingz"'), 'latin1');
    await expect(migrate(folder)).rejects.toThrow('is damaged: restore a copy');
    expect(storeFiles(folder)).toEqual(storeFiles(original));
  });
});
