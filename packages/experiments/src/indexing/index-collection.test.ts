import { join } from 'node:path';
import { buildIndex } from '@qrawl/indexer';
import { scratchFolder } from '@qrawl/testing';
import { expect, it } from 'vitest';
import { collectionPaths, readCollectionSettings, writeCollectionSettings } from '../folder.js';
import { indexCollection } from './index-collection.js';

const FILES = { 'same.tsv': '1\tred doors\n', 'other.tsv': '1\tgreen\n2\tblue\n' };

it.each([
  ['same.tsv', true],
  ['other.tsv', undefined],
])("keeps a dataset's conventions only for its own corpus: %s", async (file, excludeSelf) => {
  const dir = scratchFolder(FILES);
  await buildIndex(collectionPaths(dir).index, [{ id: '1', text: 'red doors' }], { sources: ['dataset:arguana'] });
  writeCollectionSettings(dir, { dataset: 'arguana', excludeSelf: true });
  await indexCollection(dir, [join(dir, file)], { force: true });
  expect(readCollectionSettings(dir).excludeSelf).toBe(excludeSelf);
});

it('says when a rebuild goes back to the default analysis', async () => {
  const dir = scratchFolder(FILES);
  const notes = [];
  for (const analysis of [{}, { stemmer: 'none' }, {}, {}])
    await indexCollection(dir, [join(dir, 'same.tsv')], { analysis, onNote: (note) => notes.push(note) });
  expect(notes).toEqual([expect.stringContaining('stemmer')]);
});
