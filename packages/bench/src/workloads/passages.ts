import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { cached } from '../folder.js';
import type { Size } from '../measure/contest.js';
import { debianPath, manualFolder } from './debian.js';
import { readLines, spread, writeLines, writeNumbered } from './lines.js';
import { readPages, splitWords } from './pages.js';

const PASSAGE_WORDS = 60;
const PASSAGES = 433_056;

function* wordsOfManual(folder: string): Generator<string> {
  for (const page of readPages(folder)) yield* page.words;
}

export function* cutPassages(sources: Iterable<string>[], most: number): Generator<string> {
  let passage: string[] = [];
  let count = 0;
  for (const words of sources) {
    for (const word of words) {
      if (passage.push(word) < PASSAGE_WORDS) continue;
      yield passage.join(' ');
      if (++count === most) return;
      passage = [];
    }
  }
}

/** 433,056 passages of 60 words from a dictionary and five manuals, as `id<TAB>text`. */
export function passages(): Promise<string> {
  return cached('passages.tsv', async (path) => {
    const dictionary = await debianPath('dict-gcide', 'usr/share/dictd/gcide.dict.dz');
    const sources: Iterable<string>[] = [splitWords(gunzipSync(readFileSync(dictionary)).toString('latin1'))];
    for (const manual of ['postgresql', 'python', 'jdk', 'linux', 'scipy'] as const) {
      sources.push(wordsOfManual(await manualFolder(manual)));
    }
    writeNumbered(path, 'p', cutPassages(sources, PASSAGES));
  });
}

/** An even sample of the lines of another workload. */
export function sample(name: string, source: () => Promise<string>, count: number): Promise<string> {
  return cached(name, async (path) => writeLines(path, spread(readLines(await source()), count)));
}

export function passagesOf(size: Size): Promise<string> {
  return size === 'large' ? passages() : sample('passages-small.tsv', passages, 20_000);
}

/** Passages of one edition of the Debian handbook. Chinese and Japanese have few spaces, so theirs are long. */
export function handbookPassages(edition: string): Promise<string> {
  return cached(`passages-handbook-${edition}.tsv`, async (path) =>
    writeNumbered(path, 'p', cutPassages([wordsOfManual(await manualFolder('handbook', edition))], Infinity)),
  );
}
