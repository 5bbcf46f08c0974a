import { type Box, Within } from '../box.js';
import type { Block } from '../outline.js';

/** What authors call the parts of a page, in classes, ids and roles. */
const VOCABULARY = {
  navigation: `nav navbar navi navigation menu menubar menus submenu megamenu breadcrumb breadcrumbs crumbs crumb
    pagination pager paging topbar toolbar skip skiplink sitemap drawer offcanvas`,
  footer: 'footer foot contentinfo colophon copyright legal disclaimer disclaimers disclosure',
  header: 'header masthead banner head branding logo',
  sidebar: 'sidebar aside complementary rail',
  widget: 'widget widgets side secondary',
  comment:
    'comment comments commentlist disqus respond pingback trackback kommentar kommentare commentaires comentarios',
  share: 'share shares sharing sharedaddy social socials follow facebook twitter pinterest addthis print like likes',
  related: `related recommended recommendations recommendation recs popular trending similar upsell upsells recent
    latest next prev previous outbrain taboola recirc also suggested`,
  advert: 'ad ads advert adverts advertisement advertising adsense dfp sponsor sponsored promo promos promotion',
  consent: 'cookie cookies consent gdpr ccpa onetrust cookiebot cookielaw',
  popup: 'modal popup popover dialog alertdialog overlay tooltip toast lightbox dropdown flyout',
  signup: 'newsletter subscribe subscription signup signin login register paywall optin donate',
  byline:
    'byline meta metadata author bio date dateline time timestamp published posted updated user username avatar profile stats',
  caption: 'caption credit credits gallery slideshow',
  labels: 'tags tag categories category keywords topics badge badges label',
  content: 'content main primary',
  story: 'article story entry post blog hentry',
  prose: 'body text prose markdown richtext rte wysiwyg description desc copy paragraph articlebody',
  lead: 'summary excerpt intro lead lede dek standfirst subtitle subhead teaser abstract hero',
  title: 'title headline heading name',
  message: 'message msg postbit postbody cooked reply answer question',
  forum: 'forum forums thread topic discussion phpbb vbulletin viewtopic subreddit',
  picture: 'photo image img media video player thumbnail',
  product: 'product products price sku spec specs specification specifications features feature',
  item: 'card cards item items tile grid listing result results collection',
  review: `review reviews rating ratings stars testimonial testimonials bazaarvoice feefo jdgm loox okendo trustpilot
    yotpo`,
  control: 'filter filters facet facets sort search cart button btn buttons actions controls form vote more cta',
  folded: 'faq faqs accordion tab tabs tabpanel collapse details',
  carousel: 'carousel slider swiper slick slide',
  offscreen: 'hidden hide sr visually visuallyhidden invisible reader offscreen mobile noprint nocontent',
  contents: 'toc contents',
} as const;

export type HintName = keyof typeof VOCABULARY;

/** One bit for each kind of part. */
export const Hint = Object.fromEntries(Object.keys(VOCABULARY).map((name, bit) => [name, 1 << bit])) as Record<
  HintName,
  number
>;

const WORDS = new Map<string, number>();
for (const [name, words] of Object.entries(VOCABULARY)) {
  for (const word of words.split(/\s+/)) WORDS.set(word, Hint[name as HintName]);
}

/** Words that mean the same at either end of a longer one: `navheader`, `leftsidebar`. */
const AFFIX =
  /^(?:nav(?!y)|footer|sidebar|menu|breadcrumb|comment(?!ar)|cookie|share(?![dh])|social|related|newsletter|advert|forum|product(?!i)|article)|(?:nav|footer|sidebar|menu|comments|content)$/;
/** In letters: `topnav` is two words run together, but `naval` is not. */
const SHORTEST_COMPOUND = 6;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** A class that tells a state, a subject or a style, and not what the element is: `has-sidebar`, `tag-social`. */
const MODIFIER = /^(?:has|no|not|with|without|is|tag|category|format|text|bg|overflow|language)[-_]|[:[]/;

const LAYOUT_ID = /^(?=.*[a-z])[\w-]{1,60}$/;
const NAMED_BY_ID = new Set([
  'article',
  'aside',
  'div',
  'footer',
  'form',
  'header',
  'nav',
  'ol',
  'p',
  'section',
  'table',
  'td',
  'ul',
]);

const TAG_HINTS: ReadonlyMap<string, number> = new Map([
  ['nav', Hint.navigation],
  ['footer', Hint.footer],
  ['header', Hint.header],
  ['aside', Hint.sidebar],
  ['dialog', Hint.popup],
  ['figcaption', Hint.caption],
  ['time', Hint.byline],
  ['details', Hint.folded],
  ['button', Hint.control],
  ['label', Hint.control],
]);

function hintsInAffix(word: string): number {
  if (word.length < SHORTEST_COMPOUND) return 0;
  return WORDS.get(AFFIX.exec(word)?.[0] ?? '') ?? 0;
}

function hintsInName(name: string): number {
  let hints = 0;
  if (MODIFIER.test(name)) return hints;
  for (const written of name.match(WORD) ?? []) {
    const word = written.toLowerCase();
    hints |= WORDS.get(word) ?? hintsInAffix(word);
  }
  return hints;
}

/** Together these bound the cache at a few megabytes. */
const MOST_CACHED = 20_000;
const LONGEST_CACHED = 300;
const cache = new Map<string, number>();

/** The pages of a site repeat their class names, so each is read once. */
function hintsIn(names: string | undefined): number {
  if (!names) return 0;
  let hints = cache.get(names);
  if (hints === undefined) {
    hints = 0;
    for (const name of names.split(/\s+/)) hints |= hintsInName(name);
    if (cache.size === MOST_CACHED) cache.clear();
    // The key is copied, since a slice of the page would keep the whole page in memory.
    if (names.length < LONGEST_CACHED) cache.set(structuredClone(names), hints);
  }
  return hints;
}

/** What an element's tag, role and names say that it is. */
export function hintsOf(box: Box, blocks: Block[]): number {
  const { tag, attributes, within } = box;
  // A highlighter's classes name the parts of a program, and a quotation's name its source.
  if (within & Within.code || tag.name === 'blockquote') return 0;
  const named = hintsIn(attributes.class) | hintsIn(attributes.role) | hintsIn(attributes.itemprop);
  return (TAG_HINTS.get(tag.name) ?? 0) | named | (attributes.id ? hintsInId(attributes.id, box, blocks) : 0);
}

/** An id that is a link's target, such as `related-work` or `getMenu()`, names a subject and says nothing of layout. */
function hintsInId(id: string, box: Box, blocks: Block[]): number {
  if (!LAYOUT_ID.test(id) || !NAMED_BY_ID.has(box.tag.name)) return 0;
  const hints = hintsInName(id);
  if (hints === 0) return 0;
  const isPhrase = id.split(/[-_]/).length > 2;
  // A line of links to the next and previous sections may stand above a section's heading.
  const [first, second] = blocks.slice(box.first, Math.min(box.end, box.first + 2));
  const opening = second && first.linked > 0 && !(first.within & Within.heading) ? second : first;
  if (!(opening.within & Within.heading)) return isPhrase ? hints & ~Hint.related : hints;
  return isPhrase || lettersOf(opening.text).includes(lettersOf(id)) ? 0 : hints;
}

/** Of the start of a text, which is as much as an id can repeat. */
function lettersOf(text: string): string {
  return text
    .slice(0, 200)
    .toLowerCase()
    .replace(/[^a-z]+/g, '');
}
