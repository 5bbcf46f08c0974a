import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchPath } from '../folder.js';
import { debianPath } from './debian.js';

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

export async function unpackedPdfs(): Promise<string[]> {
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
