export type { ExtractOptions, PageContent, RawLink, TextMode } from './extract/content.js';
export { extractHtml } from './extract/html.js';
