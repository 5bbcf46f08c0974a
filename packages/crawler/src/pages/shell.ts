import { Parser } from 'htmlparser2';

/** How a page lacks its content: as a `shell` before rendering, or in one of the other ways after it. */
export type Vacancy = 'shell' | 'blank' | 'not-found' | 'broken';

/** What a page's HTML has of its own, outside its menus, header and footer. */
interface Survey {
  words: number;
  /** Links to other pages, pictures and recordings. */
  items: number;
  /** Form controls and frames, which only a finished page has. */
  controls: number;
  /** Menus, a header or a footer with anything in them. */
  hasSurround: boolean;
  runsScript: boolean;
  redirects: boolean;
  saysNotFound: boolean;
  saysError: boolean;
  /** It has a placeholder, or an empty `<div>` with an id. */
  hasSlot: boolean;
  /** It has an element that waits for a script to fill it. */
  hasMountPoint: boolean;
}

// These are judgments.
/** About one sentence, such as "This site needs JavaScript". */
const MOST_WORDS = 20;
/** A longer text spares a page the second parse. It leaves room for a shell's menus. */
const LONGEST_TEXT = 1000;
const MOST_ELEMENTS = 5000;

const UNSEEN = new Set(['title', 'script', 'style', 'noscript', 'template']);
const SURROUND = new Set(['nav', 'header', 'footer', 'aside']);
const MEDIA = new Set(['img', 'svg', 'canvas', 'video', 'audio', 'object', 'embed']);
const CONTROLS = new Set(['input', 'select', 'textarea', 'iframe', 'frame']);
/** The ids that frameworks' templates use: `root`, `app`, `react-root`, `__next`, `swagger-ui`. */
const MOUNT_ID = /(^|[-_])(root|app|application|mount|ui)$|^__/i;
/** The very element that a framework's template gives its app, with nothing in it. */
const EMPTY_ROOT =
  /<(?:app-root|div\s(?:[^<>]{0,200}\s)?id=["']?(?:root|app|__next|__nuxt)(?=["'\s>]))[^<>]{0,200}>\s*<\/(?:div|app-root)>/;
const SCRIPT_TYPE = /^\s*(module|.*(java|ecma)script.*)?\s*$/i;
const SCRIPTED_REDIRECT = /\blocation(\.href)?\s*=[^=]|\blocation\.(replace|assign)\s*\(/;
/** What stands in for content that is on its way: "Loading", or a few words and an ellipsis in any language. */
export const PLACEHOLDER = /^\s*(loading\W*|.{0,30}(\.\.\.|…))\s*$/i;

/** Made on first use, as it takes several milliseconds. */
let segmenter: Intl.Segmenter | undefined;

function countWords(text: string): number {
  if (PLACEHOLDER.test(text)) return 0;
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return [...segmenter.segment(text.slice(0, LONGEST_TEXT))].filter(({ isWordLike }) => isWordLike).length;
}

interface OpenElement {
  name: string;
  isUnseen: boolean;
  isSurround: boolean;
  /** Tells, when the element ends, whether it was left for a script to fill. */
  isVacant?(): boolean;
  /** For a `<div>` with an id, how many elements came before it. */
  slotAt?: number;
}

/** Undefined for a page with too many words or elements to be in doubt. */
function survey(html: string): Survey | undefined {
  const counts = { words: 0, items: 0, controls: 0 };
  const page = {
    hasSurround: false,
    hasMountPoint: false,
    hasSlot: false,
    runsScript: false,
    redirects: false,
    saysNotFound: false,
    saysError: false,
  };
  const open: OpenElement[] = [{ name: 'html', isUnseen: false, isSurround: false }];
  let links = 0;
  let elements = 0;
  const isLarge = () => counts.words >= MOST_WORDS || elements > MOST_ELEMENTS;

  function count(kind: keyof typeof counts, amount: number): void {
    const { isUnseen, isSurround } = open.at(-1)!;
    if (isUnseen || amount === 0) return;
    if (isSurround) page.hasSurround = true;
    else counts[kind] += amount;
  }

  /** An app's element may hold a splash screen. A `<main>` must hold nothing. */
  function vacancyTest(name: string, id = ''): OpenElement['isVacant'] {
    const before = { links, content: counts.words + counts.items };
    const isCustomRoot = name.includes('-') && ['html', 'body'].includes(open.at(-1)!.name);
    if (isCustomRoot || MOUNT_ID.test(id)) return () => links === before.links;
    return name === 'main' ? () => counts.words + counts.items === before.content : undefined;
  }

  const parser: Parser = new Parser({
    onopentag(name, { id, href, type = '', shadowrootmode, 'http-equiv': header }) {
      const parent = open.at(-1)!;
      const isUnseen = parent.isUnseen || (UNSEEN.has(name) && shadowrootmode === undefined);
      const isSurround = parent.isSurround || SURROUND.has(name);
      const isOwn = !isUnseen && !isSurround;
      const slotAt = isOwn && name === 'div' && id ? elements : undefined;
      open.push({ name, isUnseen, isSurround, slotAt, isVacant: isOwn ? vacancyTest(name, id) : undefined });
      const isLink = name === 'a' && href !== undefined && !href.startsWith('#');
      if (isLink && !isUnseen) links++;
      if (isLink || MEDIA.has(name)) count('items', 1);
      if (CONTROLS.has(name) && type !== 'hidden') count('controls', 1);
      page.runsScript ||= name === 'script' && SCRIPT_TYPE.test(type);
      page.redirects ||= header?.toLowerCase() === 'refresh';
      if (++elements > MOST_ELEMENTS) parser.pause();
    },
    ontext(text) {
      const { name, isUnseen, isSurround } = open.at(-1)!;
      if (name === 'script') page.redirects ||= text.length < LONGEST_TEXT && SCRIPTED_REDIRECT.test(text);
      if (isUnseen || text.trim() === '') return;
      // Counting words is slow, and of a menu it matters only that it has one.
      if (!(isSurround && page.hasSurround)) count('words', countWords(text));
      page.saysNotFound ||= /\b404\b|not found/i.test(text);
      page.saysError ||= /error|fail|wrong|unable|could not|couldn/i.test(text);
      page.hasSlot ||= !isSurround && PLACEHOLDER.test(text);
      if (isLarge()) parser.pause();
    },
    onclosetag() {
      // A tag that the end of the page cuts short is closed, though it was never opened.
      if (open.length === 1) return;
      const { isVacant, slotAt } = open.pop()!;
      if (isVacant?.()) page.hasMountPoint = true;
      if (slotAt === elements - 1) page.hasSlot = true;
    },
  });
  parser.end(html);
  return isLarge() ? undefined : { ...counts, ...page };
}

/**
 * Whether a page is only a shell for scripts. Either its app's root is empty, whatever banners stand around it, or it
 * has a script, no form, less than a sentence of its own, and room for more. `text` is what was extracted from it.
 */
export function isShell(text: string, readHtml: () => string): boolean {
  if (text.length > LONGEST_TEXT) return false;
  const html = readHtml();
  if (EMPTY_ROOT.test(html) && /<script[^<>]{0,200}\s(src=|type=["']?module)/i.test(html)) return true;
  const page = survey(html);
  if (page === undefined || !page.runsScript || page.controls > 0) return false;
  const isBlank = page.words + page.items === 0 && !page.redirects;
  return page.hasMountPoint || (isBlank && (page.hasSlot || !page.hasSurround));
}

/** Tells of a rendered page that has only placeholders and menus, a few words about an error, or an empty root. */
export function vacancyAfterRendering(html: string): Vacancy | undefined {
  const page = survey(html);
  if (page && page.words + page.items + page.controls === 0) return 'blank';
  if (page?.saysNotFound) return 'not-found';
  return page?.saysError || EMPTY_ROOT.test(html) ? 'broken' : undefined;
}
