import { valueAt, type XmlElement } from './xml.js';

export type Role = 'title' | 'heading' | 'body';

/** Levels 0 to 8 are those of headings. */
const BODY_LEVEL = '9';

function roleByLevel(element: XmlElement | undefined): Role | undefined {
  const level = valueAt(element, 'pPr', 'outlineLvl');
  if (level === undefined) return undefined;
  return level === BODY_LEVEL ? 'body' : 'heading';
}

/** Gives a function that tells a paragraph's role. Built-in styles have their English names in any language. */
export function roleReader(styles: XmlElement | undefined): (paragraph: XmlElement) => Role {
  const byId = new Map(styles?.children.map((style) => [style.attributes.styleId ?? '', style]));
  return (paragraph) => {
    const seen = new Set<XmlElement>();
    let id = valueAt(paragraph, 'pPr', 'pStyle');
    if (id && valueAt(byId.get(id), 'name')?.toLowerCase() === 'title') return 'title';
    let role = roleByLevel(paragraph);
    while (id && !role) {
      const style = byId.get(id);
      if (!style || seen.has(style)) break;
      seen.add(style);
      role = /^heading \d$/i.test(valueAt(style, 'name') ?? '') ? 'heading' : roleByLevel(style);
      id = valueAt(style, 'basedOn');
    }
    return role ?? 'body';
  };
}
