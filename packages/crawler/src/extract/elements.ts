export type Attributes = Record<string, string | undefined>;

/** How an element lays out its text. One that is not listed is inline. */
export type Layout = 'block' | 'preformatted' | 'line break' | 'spaced' | 'unseen';

const ELEMENTS: Record<Layout, string> = {
  block: `address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav noframes noscript ol p search
    section select summary table tbody td tfoot th thead tr ul`,
  preformatted: 'listing plaintext pre xmp',
  'line break': 'br',
  spaced: 'button img input label math option rt svg text',
  unseen: `annotation annotation-xml audio canvas datalist desc iframe metadata noembed rp script style template
    textarea title video`,
};

export const LAYOUTS: ReadonlyMap<string, Layout> = new Map(
  Object.entries(ELEMENTS).flatMap(([layout, tags]) => tags.split(/\s+/).map((tag) => [tag, layout as Layout])),
);

const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

export function isHidden({ hidden, style }: Attributes): boolean {
  return (hidden !== undefined && hidden !== 'until-found') || (style !== undefined && HIDING_STYLE.test(style));
}

export function isHeading(tag: string): boolean {
  return tag.length === 2 && tag[0] === 'h' && tag[1] >= '1' && tag[1] <= '6';
}
