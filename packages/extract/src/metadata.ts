import type { PageContent } from './content.js';
import { isoDate } from './date.js';
import type { Attributes } from './parse/attributes.js';
import type { Tag } from './parse/tags.js';
import { normaliseSpace } from './whitespace.js';

/** What a page says about itself. */
export interface Metadata
  extends Pick<PageContent, 'title' | 'description' | 'language' | 'date' | 'canonical' | 'base' | 'robots'> {
  /** The title for sharing, which seldom has the site's name in it. */
  headline: string;
  /** Where it was fetched from, if that is known. */
  url?: string;
  /** The program that wrote it. */
  generator: string;
  /** Its Open Graph and schema.org types, in lower case. */
  types: Set<string>;
  /** How many things its structured data calls a product. */
  products: number;
  hasScript: boolean;
}

// Names of `<meta>` elements, the most trusted first.
const HEADLINE_NAMES = ['og:title', 'twitter:title', 'citation_title', 'dc.title'];
const DESCRIPTION_NAMES = ['description', 'og:description', 'twitter:description', 'dc.description'];
const LANGUAGE_NAMES = ['content-language', 'dc.language', 'og:locale'];
const DATE_NAMES = `article:published_time datepublished citation_publication_date citation_date dcterms.issued
  dc.date.issued dcterms.created dc.date.created pubdate publishdate publish-date publish_date published_time
  og:published_time dc.date dcterms.date date`.split(/\s+/);

// Structured data is searched and not parsed: it is often large, and often not quite JSON.
const SCHEMA_TYPE = /"@type"\s*:\s*(?:\[\s*)?"(\w+)"/g;
const SCHEMA_DATE = /"datePublished"\s*:\s*"([^"]{1,60})"/;
const LANGUAGE_TAG = /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*(?![a-z])/i;

const PUBLISHED = /publish|(?:entry|post)-date/;
/** A comment, or a list of other posts. `comments-open` and `category-latest` describe the post itself. */
const OTHER_WRITING =
  /\s(?!has-|no-|tag-|category-)(?:\S{0,40}[-_])?(?:comment(?!ary|s?-(?:open|closed))|(?:latest|recent|related)[-_]?(?:post|entr))/i;
/** How many elements, from a date outwards, may say whose it is, as in `li.comment > footer > div > a > time`. A judgment. */
const BYLINE_DEPTH = 5;

/** Collects a page's statements about itself as the parser reports it. */
export class MetadataCollector {
  private readonly named = new Map<string, string>();
  private readonly types = new Set<string>();
  private readonly robots: string[] = [];
  private products = 0;
  private hasScript = false;
  private title: string | undefined;
  private lang: string | undefined;
  private base: string | undefined;
  private canonical: string | undefined;
  private schemaDate: string | undefined;
  /** The days of the `<time>` elements that may be the page's own. */
  private readonly days = new Set<string>();
  private articleTime: string | undefined;
  private readonly openElements: Attributes[] = [];
  private openArticles = 0;
  private reading: 'title' | 'schema' | undefined;
  private openSvgs = 0;

  open({ name }: Tag, attributes: Attributes): void {
    const { itemprop, itemtype, datetime } = attributes;
    this.openElements.push(attributes);
    if (itemtype) this.addType(itemtype.slice(itemtype.lastIndexOf('/') + 1));
    if (itemprop?.includes('datePublished') && !this.isInOtherWriting())
      this.state('datepublished', attributes.content ?? datetime ?? attributes.title);
    switch (name) {
      case 'meta':
        this.readMeta(attributes);
        break;
      case 'html':
        this.lang ||= attributes.lang || attributes['xml:lang'];
        break;
      case 'base':
        this.base ??= attributes.href?.trim();
        break;
      case 'link':
        if (/(?:^|\s)canonical(?:$|\s)/i.test(attributes.rel ?? '')) this.canonical ||= attributes.href?.trim();
        break;
      case 'time':
        this.readTime(attributes);
        break;
      case 'article':
        this.openArticles++;
        break;
      case 'svg':
        this.openSvgs++;
        break;
      case 'title':
        if (this.openSvgs === 0 && !this.title) this.reading = 'title';
        break;
      case 'script':
        this.hasScript = true;
        if (attributes.type?.includes('ld+json')) this.reading = 'schema';
        break;
    }
  }

  text(text: string): void {
    if (this.reading === 'title') this.title = (this.title ?? '') + text;
    else if (this.reading === 'schema') {
      for (const [, type] of text.matchAll(SCHEMA_TYPE)) this.addType(type);
      this.schemaDate ??= isoDate(SCHEMA_DATE.exec(text)?.[1]);
    }
  }

  close({ name }: Tag): void {
    this.reading = undefined;
    this.openElements.pop();
    if (name === 'svg') this.openSvgs--;
    if (name === 'article') this.openArticles--;
  }

  finish(url?: string): Metadata {
    const stated = (names: string[]) => names.flatMap((name) => this.named.get(name) ?? []);
    const headline = stated(HEADLINE_NAMES)[0] ?? '';
    for (const type of stated(['og:type'])) this.types.add(`og:${type.toLowerCase()}`);
    return {
      title: normaliseSpace(this.title ?? '') || headline,
      headline,
      url,
      description: stated(DESCRIPTION_NAMES)[0],
      language: [this.lang, ...stated(LANGUAGE_NAMES)].map(languageTag).find(Boolean),
      date:
        stated(DATE_NAMES).map(isoDate).find(Boolean) ??
        this.schemaDate ??
        this.articleTime ??
        (this.days.size === 1 ? [...this.days][0] : undefined),
      canonical: this.canonical || undefined,
      base: this.base,
      robots: this.robots,
      generator: this.named.get('generator') ?? '',
      types: this.types,
      products: this.products,
      hasScript: this.hasScript,
    };
  }

  private addType(name: string): void {
    const type = name.toLowerCase();
    this.types.add(type);
    if (type === 'product') this.products++;
  }

  private readTime({ datetime, class: names = '' }: Attributes): void {
    const day = isoDate(datetime);
    if (!day || this.isInOtherWriting()) return;
    this.days.add(day);
    if (this.openArticles > 0 || PUBLISHED.test(names)) this.articleTime ??= day;
  }

  private isInOtherWriting(): boolean {
    const nearest = this.openElements.slice(-BYLINE_DEPTH);
    return nearest.some((element) => OTHER_WRITING.test(` ${element.class} ${element.id} ${element.itemprop}`));
  }

  private readMeta({ name, property, 'http-equiv': header, content }: Attributes): void {
    for (const key of [name, property, header]) if (key) this.state(key.trim().toLowerCase(), content);
    if (content && /^\s*(?:robots|qrawl)\s*$/i.test(name ?? '')) this.robots.push(content);
  }

  private state(name: string, value = ''): void {
    if (value.trim() && !this.named.has(name)) this.named.set(name, normaliseSpace(value));
  }
}

/** Whether a page's types call it an article or a post. */
export function isDeclaredArticle({ types }: Metadata): boolean {
  return [...types].some((type) => /article|blogposting/.test(type));
}

function languageTag(stated = ''): string | undefined {
  return LANGUAGE_TAG.exec(stated.trim())?.[0].replaceAll('_', '-');
}
