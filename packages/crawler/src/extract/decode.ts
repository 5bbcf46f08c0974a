import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';

/** Decodes a response as a browser does: by its byte order mark, the header's charset, its `<meta>`, or as UTF-8. */
export function decodeHtml(bytes: Uint8Array, headerCharset?: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return decodeBuffer(buffer, { transportLayerEncodingLabel: headerCharset, defaultEncoding: 'utf-8' });
}

/** Decodes a file. Tools that save a page write UTF-8 and leave its `<meta charset>` as it was. */
export function decodeSavedHtml(bytes: Uint8Array): string {
  return decodeHtml(bytes, isUtf8(bytes) ? 'utf-8' : undefined);
}
