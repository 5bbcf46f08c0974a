// Every reader of files loads this, so it imports nothing heavy. The decoders are at `@qrawl/extract/decode`.
export type { ExtractOptions, PageContent, RawLink, ReadOptions, TextChoice, TextMode } from './content.js';
export { joinSelectors } from './content.js';
export { addressesInCss } from './css.js';
export { checkSelectors, extractFile, extractHtml } from './extract.js';
export { isSequenceRelation, refreshTarget } from './links.js';
export { omissionOf } from './omission.js';
export { charsetIn, firstBytes, hasUtf16Mark, isBinary, isGzip, mediaTypeIn } from './sniff.js';
export { startExtractionThreads } from './threads.js';
export type { ContentOptions, ContentReader, ContentType } from './types/content-type.js';
export { BINARY_SIZE_FACTOR } from './types/limits.js';
export {
  CONTENT_TYPES,
  contentTypeNamed,
  contentTypeOf,
  isUntyped,
  loadReader,
  readContent,
  TELLING_BYTES,
} from './types/registry.js';
export { UnreadableDocument } from './types/unreadable.js';
export { normaliseSpace } from './whitespace.js';
