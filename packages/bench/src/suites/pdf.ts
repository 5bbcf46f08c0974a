import { readFileSync } from 'node:fs';
import type { Done, Side, Suite } from '../measure/contest.js';
import { stdoutFile } from '../measure/process.js';
import { type Overlap, overlapOf } from '../measure/text-quality.js';
import { setUp } from '../missing.js';
import { qrawl } from '../qrawl.js';
import { peerVersions } from '../versions.js';
import { unpackedPdfs } from '../workloads/pdfs.js';

/** Only letters count, since page numbers and the leaders of a table of contents are no words. */
const lettersOf = (text: string) => text.normalize('NFKC').replace(/\P{L}+/gu, ' ');

function shareFound(overlaps: Overlap[], side: 'labelled' | 'extracted'): string {
  const total = (count: keyof Overlap) => overlaps.reduce((sum, overlap) => sum + overlap[count], 0);
  const least = Math.min(...overlaps.map((overlap) => overlap.shared / overlap[side]));
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  return `${percent(total('shared') / total(side))} (at least ${percent(least)} in each file)`;
}

async function sides(): Promise<Side[]> {
  peerVersions.set('pdftotext', setUp(['pdftotext', '-v'], 'apt-get install poppler-utils').split(/\s/)[2]);
  const files = await unpackedPdfs();
  let ours: string[] = [];

  function keepTexts(): Done {
    const lines = readFileSync(stdoutFile(), 'utf8').trimEnd().split('\n');
    ours = lines.map((line) => JSON.parse(line)).map(({ title, text }) => lettersOf(`${title}\n${text}`));
    return { work: ours.length };
  }

  function compareTexts(): Done {
    const overlaps = files.map((file, at) =>
      overlapOf(lettersOf(readFileSync(`${file}.txt`, 'utf8')), ours[at], 'words'),
    );
    const [ofOurs, ofTheirs] = [shareFound(overlaps, 'extracted'), shareFound(overlaps, 'labelled')];
    return { work: files.length, note: `it has ${ofOurs} of qrawl's words, and qrawl ${ofTheirs} of its words` };
  }

  return [
    { name: 'qrawl', commands: [qrawl('extract', ...files)], done: keepTexts },
    { name: 'pdftotext', commands: files.map((file) => ['pdftotext', file, `${file}.txt`]), done: compareTexts },
  ];
}

export const pdf: Suite = {
  about: "PDFs from Debian's documentation, beside pdftotext",
  contests: () => [{ name: 'Read PDFs: CPU time, and words in common', unit: 'files', clock: 'cpuSeconds', sides }],
};
