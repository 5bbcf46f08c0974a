import { Parser } from 'htmlparser2';

/** An element. Its names and those of its attributes have no prefixes, which a file is free to choose. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** Gives an element with no name, whose child is the root. */
export function parseXml(xml: string): XmlElement {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const parser = new Parser(
    {
      onopentagname(name) {
        const element = { name: withoutPrefix(name), attributes: {}, children: [], text: '' };
        open.at(-1)!.children.push(element);
        open.push(element);
      },
      onattribute(name, value) {
        open.at(-1)!.attributes[withoutPrefix(name)] = value;
      },
      ontext(text) {
        open.at(-1)!.text += text;
      },
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return open[0];
}

/** The element at the end of a path of names, by the first child that has each. */
export function childAt(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);
}

/** A property, as in `<w:pStyle w:val="Title"/>`. */
export function valueAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return childAt(element, ...path)?.attributes.val;
}
