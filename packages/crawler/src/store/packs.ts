// A pack holds the bulk of some pages that a cluster's worker fetched: `packs/XX/NAME.pack` in the crawl's folder.
// It is gzip members end to end, three for each page, and never changes. The store holds where each member lies.
import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { JobError } from '@qrawl/errors';
import type { PackedPage, Visit } from '../frontier/frontier.js';

const PACK_NAME = /^packs\/[0-9a-f]{2}\/[0-9a-f]+\.pack$/;

export type PackPlace = [pack: string, start: number, length: number];

function compress(bytes: Uint8Array): Promise<Buffer> {
  return promisify(gzip)(bytes, { level: 1 });
}

/** Writes these visits' pages as one pack. What it gives back names their places, and is plain JSON. */
export async function packVisits(folder: string, visits: Visit[]): Promise<Visit[]> {
  const id = randomBytes(12).toString('hex');
  const pack = `packs/${id.slice(0, 2)}/${id.slice(2)}.pack`;
  const members: Buffer[] = [];
  let end = 0;

  async function place(part: Uint8Array | PackPlace): Promise<PackPlace> {
    if (Array.isArray(part)) return part;
    const member = await compress(part);
    members.push(member);
    end += member.length;
    return [pack, end - member.length, member.length];
  }

  async function packed(page: NonNullable<Visit['page']>): Promise<PackedPage> {
    const [body, text, links] = await Promise.all([place(page.body), place(page.text), place(page.links)]);
    return { ...page, body, text, links };
  }

  const result = await Promise.all(
    visits.map(async (visit) => ({ ...visit, page: visit.page && (await packed(visit.page)) })),
  );
  if (members.length > 0) {
    await mkdir(dirname(join(folder, pack)), { recursive: true });
    await writeFile(join(folder, pack), Buffer.concat(members), { flag: 'wx', flush: true });
  }
  return result;
}

export function readPacked(folder: string, [pack, start, length]: PackPlace): Buffer {
  let file: number | undefined;
  try {
    if (!PACK_NAME.test(pack)) throw new Error('That is not the name of a pack.');
    file = openSync(join(folder, pack), 'r');
    const member = Buffer.allocUnsafe(length);
    return gunzipSync(member.subarray(0, readSync(file, member, 0, length, start)));
  } catch (cause) {
    throw new JobError(`The crawl in ${folder} is damaged: ${pack} is missing or cannot be read.`, { cause });
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The names of a crawl's packs, relative to its folder. */
export function listPacks(folder: string): string[] {
  if (!existsSync(join(folder, 'packs'))) return [];
  return readdirSync(join(folder, 'packs'), { recursive: true, encoding: 'utf8' })
    .map((name) => `packs/${name.replaceAll('\\', '/')}`)
    .filter((name) => PACK_NAME.test(name));
}
