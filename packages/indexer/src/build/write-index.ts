import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { InputError } from '@qrawl/errors';
import type { Analysis } from '../analysis/settings.js';
import { FORMAT, type Manifest, type SegmentEntry, writeDurably } from '../store/manifest.js';
import { closeSegments, openSegments, type Snapshot } from '../store/snapshot.js';
import { createView, removeView } from '../store/views.js';
import { newName } from '../store/writing.js';
import { type Columns, catalogue, readColumns } from './catalogue.js';
import { type DocumentSource, feed } from './feed.js';
import type { BuildOptions } from './options.js';
import { documentsIn, type PartBuilder, partStarts } from './parts.js';
import { liveDocuments, planAppend } from './previous.js';
import { SEGMENT_BYTES, SegmentThreads } from './segment-threads.js';

/** Up to this many documents, sorting the ids and merging the postings together take less memory than inverting did. */
const MOST_SORTED_BESIDE_MERGE = 5_000_000;

/** In an index of passages, the counts are of passages. */
export interface BuildSummary {
  /** In the index now. */
  documents: number;
  /** In this build's input. */
  read: number;
  /** Earlier documents that an append replaced. */
  replaced: number;
  /** Ids that the input held more than once. The last document with each is the one kept. */
  repeatedIds: string[];
  fingerprint: string;
}

/** Writes all of an index but its manifest, which the caller publishes. `base` is the index to append to. */
export async function writeIndex(
  folder: string,
  source: DocumentSource | PartBuilder,
  options: Omit<BuildOptions, 'analysis'> & { analysis: Analysis },
  base?: Snapshot,
): Promise<{ manifest: Manifest; summary: BuildSummary }> {
  const { analysis, segmentBytes = SEGMENT_BYTES, onProgress, seeds, pages, passages } = options;
  const { kept, rewritten } = base ? planAppend(base, segmentBytes) : { kept: [], rewritten: [] };

  const threads = new SegmentThreads(options.threads ?? availableParallelism(), { folder, analysis, segmentBytes });
  try {
    // The documents of segments that are rewritten go in first, so that the input replaces any with the same id.
    const firstSequence = base?.manifest.sequence ?? 0;
    const firstNew =
      firstSequence + (await feed(liveDocuments(folder, rewritten), threads, { firstSequence, segmentBytes }));
    const isInParts = typeof source === 'function';
    const parts = isInParts ? await source(folder, analysis, passages) : [];
    const cut = options.isCut ? undefined : passages;
    const read = isInParts
      ? documentsIn(parts.flat())
      : await feed(source, threads, { firstSequence: firstNew, segmentBytes, passages: cut, onProgress });
    if (read === 0) throw new InputError('There are no documents to index.');
    const postings = newName('postings');
    const added = [...(await threads.finish()), ...parts.flat()].map((entry) => ({ ...entry, postings }));
    const segments = [...kept.map(({ entry }) => entry), ...added];
    await threads.keepOne();
    // That thread merges the postings. This one sorts the ids meanwhile, or afterwards if there are very many.
    const merging = threads.merge({ store: postings, segments: added.map(({ name }) => name) });
    merging.catch(() => {});
    if (documentsIn(segments) > MOST_SORTED_BESIDE_MERGE) await merging.then(() => threads.close());

    const keptRanks = Int32Array.from(kept.flatMap(({ ranks }) => Array.from(ranks)));
    const startOf = partStarts(parts, firstNew);
    const starts = segments.map(({ name }) => startOf.get(name) ?? 0);
    const origins = { keptRanks, firstNew, arePassages: passages !== undefined };
    const sorting = columnsOf(folder, segments, starts).then((columns) => catalogue(columns, analysis, origins));
    const [{ ranks, ...summary }] = await Promise.all([sorting, merging]);
    const ranksName = newName('ranks');
    writeDurably(join(folder, ranksName), ranks);
    const manifest = {
      format: FORMAT,
      fingerprint: summary.fingerprint,
      analysis,
      sources: [...new Set([...(base?.manifest.sources ?? []), ...(options.sources ?? [])])],
      seeds,
      pages,
      passages,
      keepsMetadata: options.keepsMetadata ?? base?.manifest.keepsMetadata,
      segments,
      ranks: { name: ranksName, crc: crc32(ranks) },
      sequence: firstNew + read,
    };
    return { manifest, summary: { ...summary, read } };
  } finally {
    await threads.close();
  }
}

/** The segments are closed again before the sort, since LevelDB keeps in memory what it has read. */
async function columnsOf(folder: string, entries: SegmentEntry[], starts: number[]): Promise<Columns> {
  const views = entries.map(({ name }) => createView(folder, name));
  try {
    const segments = await openSegments(folder, views);
    try {
      return readColumns(segments, starts);
    } finally {
      await closeSegments(segments);
    }
  } finally {
    views.forEach(removeView);
  }
}
