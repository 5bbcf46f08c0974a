import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchPath } from '../folder.js';
import type { Done, Side, Suite } from '../measure/contest.js';
import { stdoutFile } from '../measure/process.js';
import { type Overlap, overlapOf } from '../measure/text-quality.js';
import { setUp } from '../missing.js';
import { qrawl } from '../qrawl.js';
import { peerVersions } from '../versions.js';
import { debianPath } from '../workloads/debian.js';

/** Each Debian package, and its PDFs under /usr/share. The last three are papers in two columns. */
const PDFS = {
  'r-doc-pdf': ['R/doc/manual/R-intro.pdf', 'R/doc/manual/R-exts.pdf'],
  'debian-policy': ['doc/debian-policy/policy.pdf.gz', 'doc/debian-policy/fhs/fhs-3.0.pdf.gz'],
  'developers-reference': ['developers-reference/developers-reference.pdf'],
  'debian-reference-en': ['debian-reference/debian-reference.en.pdf'],
  'libtasn1-doc': ['doc/libtasn1-doc/libtasn1.pdf'],
  'texlive-publishers-doc': [
    'doc/texlive-doc/latex/acmart/samples/sample-sigconf.pdf',
    'doc/texlive-doc/latex/asmeconf/asmeconf-template.pdf',
    'doc/texlive-doc/latex/mnras/mnras_guide.pdf',
  ],
};

async function unpackedPdfs(): Promise<string[]> {
  mkdirSync(scratchPath('pdf'), { recursive: true });
  const files: string[] = [];
  for (const [name, paths] of Object.entries(PDFS)) {
    for (const path of paths) {
      const bytes = readFileSync(await debianPath(name, join('usr/share', path)));
      const file = scratchPath('pdf', basename(path, '.gz'));
      writeFileSync(file, path.endsWith('.gz') ? gunzipSync(bytes) : bytes);
      files.push(file);
    }
  }
  return files;
}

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
