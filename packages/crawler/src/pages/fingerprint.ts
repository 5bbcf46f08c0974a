import { hash } from 'node:crypto';
import type { PageContent } from '../extract/content.js';
import { type Gist, gistOf } from './gist.js';
import { sketchOf } from './sketch.js';
import { hashWords } from './words.js';

/** What duplicates are found by. */
export interface Fingerprint {
  /** Pages that share this are copies. */
  exact: string;
  sketch: string;
  /** Of the page's name and fields, which near copies share. */
  label: string;
  canonical?: string;
}

/** Below this many words, as in "No description", the same text under another title is another page. */
const SELF_SUFFICIENT_WORDS = 100;
/** A page with fewer words is about its pictures, if it has any. */
const CAPTION_WORDS = 20;
/** A shorter heading may be the site's name, which is in every title. */
const HEADLINE_WORDS = 4;

const digest = (data: string | Uint8Array) => hash('sha1', data, 'base64url').slice(0, 16);

/** Some sites give every page one title, and others add "Print" or a section to the headline. */
function nameOf({ title, headings: [heading = ''] }: PageContent): string {
  const isHeadline = title.includes(heading) && hashWords(heading).length >= HEADLINE_WORDS;
  return isHeadline ? heading : `${title}\0${heading}`;
}

export function fingerprintPage(
  url: string,
  content: PageContent,
  bytes: Uint8Array,
): { fingerprint: Fingerprint; gist: Gist } {
  const words = hashWords(content.text);
  const fields = JSON.stringify(words.length < CAPTION_WORDS ? [content.fields, content.pictures] : content.fields);
  const label = digest(`${nameOf(content)}\0${fields}`);
  const prefix = words.length < SELF_SUFFICIENT_WORDS ? `${content.title}\0${fields}` : fields;
  // Pages with no text, such as framesets and pictures, are copies only byte for byte.
  const exact = digest(content.text === '' ? bytes : prefix + content.text);
  const fingerprint = { exact, sketch: sketchOf(words), label, canonical: content.canonical };
  return { fingerprint, gist: gistOf(url, content, words, exact) };
}
