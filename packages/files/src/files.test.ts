import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@qrawl/testing';
import { describe, expect, test } from 'vitest';
import { privateFolder, removePrivate, replaceFile, sweepPrivate, writeWhole } from './index.js';

describe.each([writeWhole, replaceFile])('%o', (write) => {
  test('writes through a link, and keeps a private file private', async () => {
    const folder = scratchFolder({ real: 'old' });
    const [real, link] = [join(folder, 'real'), join(folder, 'link')];
    chmodSync(real, 0o600);
    symlinkSync(real, link);
    await write(link, 'new');
    expect(readFileSync(real, 'utf8')).toBe('new');
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
    expect(readdirSync(folder)).toEqual(['link', 'real']);
  });

  test('takes the longest name that a file may have', async () => {
    const file = join(scratchFolder(), 'x'.repeat(255));
    await write(file, 'text');
    expect(readFileSync(file, 'utf8')).toBe('text');
  });
});

test.each([0, 3])('content that fails after %i pieces leaves the old file and no draft', async (pieces) => {
  const folder = scratchFolder({ file: 'old' });
  function* content() {
    yield* Array(pieces).fill('new');
    throw new Error('no more');
  }
  await expect(writeWhole(join(folder, 'file'), content())).rejects.toThrow('no more');
  expect([readdirSync(folder), readFileSync(join(folder, 'file'), 'utf8')]).toEqual([['file'], 'old']);
});

test("a sweep takes only what this machine's dead processes left", () => {
  const parent = scratchFolder();
  const own = privateFolder(parent, 'own');
  const [, machine] = readdirSync(parent)[0].split('-');
  const { pid } = spawnSync('true');
  const kept = [`.qrawl-${machine}0-${pid}-a-elsewhere`, `notes.${pid}.part`];
  for (const name of [...kept, `.qrawl-${machine}-${pid}-a-dead`]) mkdirSync(join(parent, name));
  expect(sweepPrivate(parent)).toEqual(['own']);
  removePrivate(own);
  expect(readdirSync(parent)).toEqual(kept);
});
