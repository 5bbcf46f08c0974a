import { type Attributes, isHeading, isHidden, LAYOUTS, type Layout } from './elements.js';
import { squeezed } from './whitespace.js';

/** An element. */
export interface Box {
  tag: string;
  attributes: Attributes;
  parent: Box | undefined;
  depth: number;
  layout: Layout | undefined;
  isHidden: boolean;
  isInHeading: boolean;
  isInLink: boolean;
  isInPre: boolean;
}

/** A run of text that a browser sets on lines of its own: a paragraph, a heading, a list item, a cell. */
export interface Block {
  text: string;
  /** The innermost element that holds all of the text. */
  box: Box;
}

/** Cuts the text of a page into blocks as the parser reports it. */
export class OutlineBuilder {
  readonly blocks: Block[] = [];
  private box: Box = {
    tag: '',
    attributes: {},
    parent: undefined,
    depth: 0,
    layout: 'block',
    isHidden: false,
    isInHeading: false,
    isInLink: false,
    isInPre: false,
  };
  private pending = '';

  open(tag: string, attributes: Attributes): void {
    const parent = this.box;
    const layout = LAYOUTS.get(tag);
    this.separate(layout);
    this.box = {
      tag,
      attributes,
      parent,
      depth: parent.depth + 1,
      layout,
      isHidden: parent.isHidden || layout === 'unseen' || isHidden(attributes),
      isInHeading: parent.isInHeading || isHeading(tag),
      isInLink: parent.isInLink || tag === 'a',
      isInPre: parent.isInPre || layout === 'preformatted',
    };
  }

  text(text: string): void {
    if (!this.box.isHidden) this.pending += text;
  }

  close(): void {
    this.separate(this.box.layout);
    this.box = this.box.parent ?? this.box;
  }

  endBlock(): void {
    const text = this.box.isInPre ? this.pending.trim() : squeezed(this.pending);
    this.pending = '';
    if (text) this.blocks.push({ text, box: this.box });
  }

  private separate(layout: Layout | undefined): void {
    if (layout === 'spaced') this.pending += ' ';
    else if (layout !== undefined && layout !== 'unseen') this.endBlock();
  }
}
