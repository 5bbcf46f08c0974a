import type { PageContent } from '@qrawl/extract';
import { type HashedPage, hashPage } from '../hashing/hashed-page.js';
import { HAS_DIGIT, hashLines, LINE_END, mix } from '../hashing/words.js';
import { addressOf, originOf, pathOf, percentDecoded } from '../urls/normalize.js';

/** Hashes of what a page has, by which a crawl tells whether it has had all that before. */
export interface Features {
  /** Its title, its text and what that leaves out, with the lines in any order. Only a quotation of its own path is left out. */
  text: number;
  /** The same without the words and numbers of its URL. */
  maskedText: number;
  /** Each line, without those words and without any number. */
  lines: number[];
  /** Each link's text likewise, and the path of each picture or recording. */
  labels: number[];
  /** The whole address of each picture or recording, and of each link in the text that leaves the site. */
  addresses: number[];
}

/** The words of a URL, and its numbers with their neighbours, which a page gives in "« 2023 | 2024 | 2025 »". */
function wordsOfUrl(url: string): Set<number> {
  const address = percentDecoded(addressOf(url));
  const neighbours = (address.match(/\d+/g) ?? []).flatMap((digits) => [-1, 0, 1].map((step) => Number(digits) + step));
  return new Set(hashLines(`${address} ${neighbours.join(' ')}`));
}

/** Three hashes of each line: of all its words, of those that are not in the URL, and of those of them with no digit. */
function lineHashes(words: Int32Array, inUrl: Set<number>): Record<'whole' | 'masked' | 'wording', number[]> {
  const lines = { whole: [] as number[], masked: [] as number[], wording: [] as number[] };
  let whole = 0;
  let masked = 0;
  let wording = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word === LINE_END) {
      lines.whole.push(whole);
      lines.masked.push(masked);
      lines.wording.push(wording);
      whole = masked = wording = 0;
      continue;
    }
    whole = mix((whole + word) | 0);
    if (inUrl.has(word)) continue;
    masked = mix((masked + word) | 0);
    if (!(word & HAS_DIGIT)) wording = mix((wording + word) | 0);
  }
  return lines;
}

const inAnyOrder = (hashes: number[]) => hashes.reduce((sum, hash) => (sum + hash) | 0, 0);

export function featuresOf(url: string, content: PageContent, hashed: HashedPage = hashPage(content)): Features {
  const inUrl = wordsOfUrl(url);
  const hashEach = (items: string[]) => lineHashes(hashLines(items.join('\n')), inUrl);
  const path = percentDecoded(pathOf(url));
  const unquoted = (line: string) => line.replaceAll(path, ' ');
  const quotesPath = path !== '/' && content.text.includes(path);
  const text = lineHashes(quotesPath ? hashLines(unquoted(content.text)) : hashed.text, inUrl);
  const rest = hashEach([
    unquoted(content.title),
    unquoted(content.leftOut ?? ''),
    ...Object.values(content.fields).flat(),
  ]);
  const media = content.pictures.concat(content.media ?? []);
  const origin = originOf(url);
  const outbound = hashed.targets.filter((target) => /^https?:/.test(target) && !target.startsWith(origin));
  return {
    text: inAnyOrder([text.whole, rest.whole].map(inAnyOrder)),
    maskedText: inAnyOrder([text.masked, rest.masked].map(inAnyOrder)),
    lines: text.wording.concat(rest.wording),
    labels: lineHashes(hashed.linkTexts, inUrl).wording.concat(
      hashEach(media.map((address) => address.split('?', 1)[0])).masked,
    ),
    // A "share this page" link quotes the page's own URL.
    addresses: hashEach(media).whole.concat(hashEach(outbound.map(percentDecoded)).masked),
  };
}
