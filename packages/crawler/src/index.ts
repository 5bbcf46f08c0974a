export type { ExtractOptions, PageContent, RawLink, TextMode } from './extract/content.js';
export { extractFile, extractHtml } from './extract/html.js';
