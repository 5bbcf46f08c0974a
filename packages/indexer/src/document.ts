export const FIELDS = ['title', 'text', 'headings', 'anchor', 'url'] as const;
export type Field = (typeof FIELDS)[number];

export const PRIORS = ['pagerank', 'indegree', 'urldepth'] as const;
export type Prior = (typeof PRIORS)[number];

/** What an index is built from, and gives back. Only crawled pages have more than an id, a title and a text. */
export interface Document {
  /** It must hold no white space, because runs and qrels are split there. */
  id: string;
  title?: string;
  text: string;
  headings?: string;
  /** The text of links from other pages. */
  anchor?: string;
  url?: string;
  /** Other ids that name this document: duplicates, and addresses that redirect to it. */
  aliases?: string[];
  priors?: Record<Prior, number>;
}
