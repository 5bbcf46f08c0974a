import { InputError } from '@qrawl/errors';
import type { PageContent } from '@qrawl/extract';
import { isGzip, omissionOf, UnreadableDocument } from '@qrawl/extract';
import { type Fingerprint, fingerprintPage } from '../duplicates/fingerprint.js';
import { decompress } from '../fetch/codings.js';
import { FetchFailure, tooLarge } from '../fetch/failure.js';
import { decodedBody, headerValues } from '../fetch/response.js';
import { hashPage } from '../hashing/hashed-page.js';
import type { Outcome } from '../outcome.js';
import { readDirectives } from '../rules/directives.js';
import type { CrawlSettings } from '../settings.js';
import { type Features, featuresOf } from '../traps/features.js';
import { contentOf, sourceOf } from './content.js';
import { followedUrls, resolveAddress, resolveLinks, stubTarget } from './links.js';
import {
  bodyLimit,
  isMislabelledBinary,
  isStylesheet,
  looksLikeSitemap,
  mediaOf,
  notText,
  sizeLimit,
  typeOf,
} from './media.js';
import { documentOf, type RenderedResponse, type RouteReader, routeReader } from './rendered.js';
import { isShell, type Vacancy, vacancyAfterRendering } from './shell.js';
import { parseSitemap } from './sitemap.js';

export interface PageTask
  extends RenderedResponse,
    Pick<CrawlSettings, 'text' | 'content' | 'remove' | 'select' | 'maxBytes' | 'ignore'> {
  url: string;
  isSitemap: boolean;
  /** Whether to collect its links. */
  expands: boolean;
  isFollowOnly?: boolean;
}

/** What is stored of a page's content. */
export type PageText = Pick<
  PageContent,
  'title' | 'text' | 'headings' | 'description' | 'language' | 'date' | 'canonical'
> &
  Partial<Pick<PageContent, 'fields' | 'fragments'>>;

export interface ProcessedPage {
  /** A `PageText` as JSON in UTF-8, which the main thread stores without reading. */
  text: Uint8Array;
  /** A list of `Link`, likewise. */
  links: Uint8Array;
  fingerprint?: Fingerprint;
  features?: Features;
}

export interface Processed {
  outcome: Outcome;
  page?: ProcessedPage;
  vacancy?: Vacancy;
  found?: string[];
  nofollow?: string[];
  sitemaps?: string[];
}

/** All of a page's links are recorded in one batch, which must fit in memory. */
export const MOST_LINKS = 200_000;
export const TOO_MANY_LINKS: Processed = { outcome: { kind: 'over-limit', reason: 'more than 200,000 links' } };

const encoder = new TextEncoder();
const scratch = new Uint8Array(2 ** 20);

/** JSON in UTF-8. `encodeInto` reads the text once, where `encode` reads it twice. */
export function encoded(value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  const { read, written } = encoder.encodeInto(json, scratch);
  return read === json.length ? scratch.slice(0, written) : encoder.encode(json);
}

function processSitemap(task: PageTask, bytes: Uint8Array): Processed | undefined {
  const plain = isGzip(bytes) ? decompress('gzip', bytes, bodyLimit(task, task.head, task.maxBytes)) : bytes;
  const sitemap = parseSitemap(sourceOf(task.head, plain), task.url);
  if (sitemap === undefined) return undefined;
  return { outcome: { kind: 'sitemap' }, ...(task.expands && { found: sitemap.pages, sitemaps: sitemap.sitemaps }) };
}

/** What a page asks of crawlers, and the part of it that this crawl obeys. */
export function directivesOf({ head, ignore }: PageTask, content: PageContent) {
  const asked = readDirectives([...headerValues(head, 'x-robots-tag'), ...content.robots]);
  const obeyed = {
    noindex: asked.noindex && !ignore.includes('noindex'),
    nofollow: asked.nofollow && !ignore.includes('nofollow'),
  };
  return { asked, obeyed };
}

/** What scripts have to do with a page: whether it lacks its content, and how to read its routes. */
export function scriptedParts(
  { url, head, rendered }: PageTask,
  bytes: Uint8Array,
  { text, hasScript }: PageContent,
): { vacancy?: Vacancy; readRoute?: RouteReader } {
  if (mediaOf(head, bytes, url) !== 'html') return {};
  if (rendered === undefined)
    return hasScript && isShell(text, () => sourceOf(head, bytes)) ? { vacancy: 'shell' } : {};
  const html = sourceOf(head, bytes);
  return { vacancy: vacancyAfterRendering(html), readRoute: routeReader(url, html) };
}

function outcomeOf({ isFollowOnly }: PageTask, content: PageContent, noindex: boolean): Outcome {
  if (isFollowOnly) return { kind: 'followed', reason: 'it matches --follow-only' };
  if (noindex) return { kind: 'noindex', reason: 'the page asks not to be indexed' };
  const omission = omissionOf(content);
  return omission ? { kind: 'kept', omission } : { kind: 'kept' };
}

async function processDocument(task: PageTask, bytes: Uint8Array): Promise<Processed> {
  const { url, head, select } = task;
  const content = await contentOf(head, bytes, {
    url,
    text: task.text,
    content: task.content,
    remove: task.remove,
    select,
    keepsLeftOut: true,
  });
  if (content.links.length > MOST_LINKS) return TOO_MANY_LINKS;
  const { asked, obeyed } = directivesOf(task, content);
  const to = obeyed.nofollow ? undefined : stubTarget(url, content);
  if (to !== undefined) return { outcome: { kind: 'redirected', to } };
  content.canonical &&= resolveAddress(content.canonical, url, content);
  const { vacancy, readRoute } = scriptedParts(task, bytes, content);
  const links = resolveLinks(url, content, { nofollow: asked.nofollow, isCheck: false, readRoute });
  const followsAll = task.ignore.includes('nofollow');
  const found = followedUrls(links, followsAll);
  const nofollow = followsAll ? [] : links.filter((link) => link.nofollow).map((link) => link.url);
  const { title, text, headings, description, language, date, canonical, fields } = content;
  if (canonical && !obeyed.nofollow) found.push(canonical);
  const stored: PageText = { title, text, headings, description, language, date, canonical };
  if (Object.keys(select).length > 0) stored.fields = fields;
  const outcome = outcomeOf(task, content, obeyed.noindex);
  const hashed = hashPage(content);
  const body = { bytes, isHtml: mediaOf(head, bytes, url) === 'html', isRendered: task.rendered !== undefined };
  const fingerprint = outcome.kind === 'kept' ? fingerprintPage(url, content, body, hashed) : undefined;
  const features = featuresOf(url, content, hashed);
  const page = { text: encoded(stored), links: encoded(links), features, fingerprint };
  return { outcome, page, vacancy, found, nofollow };
}

/** Makes the result of a decoded body. */
type BodyReader = (task: PageTask, bytes: Uint8Array) => Processed | Promise<Processed>;

/** Sorts a successful response by its type, and hands a document or a style sheet to its reader. */
export async function processWith(
  given: PageTask,
  readers: { document: BodyReader; stylesheet?: BodyReader },
): Promise<Processed> {
  const task = { ...given, ...documentOf(given) };
  const { url, head, isSitemap } = task;
  try {
    const bytes = decodedBody(task, bodyLimit(task, head, task.maxBytes));
    const sitemap = isSitemap || looksLikeSitemap(url, head) ? processSitemap(task, bytes) : undefined;
    if (sitemap) return sitemap;
    if (isSitemap) return { outcome: { kind: 'failed', reason: 'not a sitemap' } };
    const type = typeOf(head, bytes, url);
    const maxBytes = sizeLimit(type, task.maxBytes);
    if (bytes.length > maxBytes) throw tooLarge(maxBytes);
    if (readers.stylesheet && isStylesheet(head)) return readers.stylesheet(task, bytes);
    if (!type) return { outcome: notText(head) };
    if (isMislabelledBinary(head, bytes, url)) return { outcome: { kind: 'not-text', reason: 'binary data' } };
    return await readers.document(task, bytes);
  } catch (error) {
    const isLimit = error instanceof InputError || (error instanceof FetchFailure && error.kind === 'limit');
    const reason = (error as Error).message.replace(/^The (.*)\.$/, 'the $1');
    if (error instanceof UnreadableDocument) return { outcome: { kind: 'unreadable', reason } };
    return { outcome: { kind: isLimit ? 'over-limit' : 'failed', reason } };
  }
}

/** All the work on a crawl's response that takes CPU time. */
export function processResponse(task: PageTask): Promise<Processed> {
  return processWith(task, { document: processDocument });
}

export interface TextTask extends RenderedResponse, Pick<CrawlSettings, 'text' | 'content' | 'remove'> {
  url: string;
}

/** Extracts the text of a stored response again. */
export async function extractAgain(task: TextTask): Promise<Pick<PageContent, 'title' | 'text' | 'headings'>> {
  const document = documentOf(task);
  const { title, text, headings } = await contentOf(document.head, decodedBody(document, 2 ** 31), {
    url: task.url,
    text: task.text,
    content: task.content,
    remove: task.remove,
  });
  return { title, text, headings };
}
