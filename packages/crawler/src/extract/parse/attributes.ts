export type Attributes = Record<string, string | undefined>;

/** The attributes that extraction reads. Giving every element this one shape keeps reading them fast. */
export function blankAttributes(): Attributes {
  return {
    alt: undefined,
    'aria-hidden': undefined,
    'aria-label': undefined,
    class: undefined,
    content: undefined,
    data: undefined,
    datetime: undefined,
    hidden: undefined,
    href: undefined,
    'http-equiv': undefined,
    id: undefined,
    itemprop: undefined,
    itemtype: undefined,
    lang: undefined,
    name: undefined,
    poster: undefined,
    property: undefined,
    rel: undefined,
    role: undefined,
    shadowrootmode: undefined,
    src: undefined,
    srcset: undefined,
    style: undefined,
    title: undefined,
    type: undefined,
    'xml:lang': undefined,
  };
}

export const NO_ATTRIBUTES: Attributes = blankAttributes();

/** Each name maps to itself: the copy here is interned, so it is a fast property key. */
export const READ_ATTRIBUTES: ReadonlyMap<string, string> = new Map(
  Object.keys(NO_ATTRIBUTES).map((name) => [name, name]),
);
