import { namedPipeline } from './named.js';

/** `scripts/select-rankers` chooses these settings. */
const WITHOUT_LINKS = [
  'bm25f(title=5, headings=5, anchor=2, url=3, b_text=0.2, b_anchor=0.3)',
  'sdm(docs=50)',
  'names',
  'entries',
].join(' | ');

export const WEB: string = `${WITHOUT_LINKS} | pagerank`;

export default namedPipeline(
  'The best pipeline for a crawled site: fields, anchor text, proximity and PageRank',
  (index) => (index.prior('pagerank') ? WEB : WITHOUT_LINKS),
);
