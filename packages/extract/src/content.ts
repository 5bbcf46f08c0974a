/** `main` leaves out menus, footers, banners and comments; `all` is every visible word. */
export type TextMode = 'main' | 'all';

/** What the text of a page is. */
export interface TextChoice {
  /** Default `main`. */
  text?: TextMode;
  /** A CSS selector. The text is all that is visible in its matches. On a page with none, `text` decides. */
  content?: string;
  /** A CSS selector for what to leave out of the text. */
  remove?: string;
}

export interface ExtractOptions extends TextChoice {
  /** The page's address, which helps to tell a forum's replies from a blog's comments. */
  url?: string;
  /** Fields to scrape, by name: a CSS selector, or `SELECTOR@ATTRIBUTE`. */
  select?: Record<string, string>;
  /** Also collect what a link checker needs: resource links and fragment targets. */
  resources?: boolean;
}

/** The options that only qrawl's own packages give. */
export interface ReadOptions extends ExtractOptions {
  /** Gives the words in the order written, without working out their layout. It is quicker, and enough for a link check. */
  skims?: boolean;
  /** Also gives `leftOut`. */
  keepsLeftOut?: boolean;
}

export interface RawLink {
  /** As written, with entities decoded. It is relative to the page's `base`, or else to the page. */
  href: string;
  /** The anchor text, or the alternative text of an image or area. */
  text: string;
  /** `page` for a, area, frame, iframe, meta refresh and `<link rel=next>`; `resource` for images, scripts, styles and media. */
  kind: 'page' | 'resource';
  nofollow: boolean;
}

/** What one parse of an HTML page gives. Addresses are as written: the caller resolves them. */
export interface PageContent {
  title: string;
  /** Paragraphs are separated by line breaks. */
  text: string;
  /** For a crawl: what the main text leaves out, but for the menus and the footer's numbers. */
  leftOut?: string;
  headings: string[];
  description?: string;
  language?: string;
  /** The date of publication, as YYYY-MM-DD. */
  date?: string;
  canonical?: string;
  /** What the bytes of an HTML page were decoded from, such as `UTF-8`. Browsers send a link's query in it. */
  encoding?: string;
  /** The first `<base href>`. */
  base?: string;
  /** Where a `<meta http-equiv="refresh">` sends the visitor. */
  refresh?: string;
  /** The contents of `<meta name="robots">` and `<meta name="qrawl">`. */
  robots: string[];
  /** From the whole page, in order. */
  links: RawLink[];
  /** The addresses of its images, in order. */
  pictures: string[];
  /** The addresses of all else that it shows or plays: sound, video, frames, backgrounds and lazily loaded images. */
  media?: string[];
  /** Whether an HTML page has a `<script>` element. */
  hasScript?: boolean;
  /** The pages of a PDF that look scanned and gave no text, numbered from 1. Absent if there are none. */
  scannedPages?: number[];
  /** Every `id`, and every `name` of an anchor. Empty without the `resources` option. */
  fragments: string[];
  /** What `select` found: every match of each field. */
  fields: Record<string, string[]>;
}

/** Makes one selector of a flag that is repeated. */
export function joinSelectors(selector: string, earlier?: string): string {
  return earlier ? `${earlier}, ${selector}` : selector;
}

/** For a reader to fill in. */
export function emptyContent(): PageContent {
  return { title: '', text: '', headings: [], robots: [], links: [], pictures: [], fragments: [], fields: {} };
}
