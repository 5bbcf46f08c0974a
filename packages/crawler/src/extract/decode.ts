import { isUtf8 } from 'node:buffer';
import { InputError } from '@qrawl/errors';
import { decodeBuffer } from 'encoding-sniffer';

/** Real pages declare their charset later than the 1,024 bytes that the standard allows, and browsers obey them. */
const SNIFFED_BYTES = 8192;

/** Decodes a response: by its byte order mark, the header's charset or its `<meta>`, or else as UTF-8. */
export function decodeHtml(bytes: Uint8Array, headerCharset?: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    return decodeBuffer(buffer, {
      transportLayerEncodingLabel: headerCharset,
      defaultEncoding: 'utf-8',
      maxBytes: SNIFFED_BYTES,
    });
  } catch (cause) {
    throw new InputError('The page declares an encoding that browsers refuse, such as ISO-2022-KR.', { cause });
  }
}

/** Decodes a file. Tools that save a page write UTF-8 and leave its `<meta charset>` as it was. */
export function decodeSavedHtml(bytes: Uint8Array): string {
  return decodeHtml(bytes, isUtf8(bytes) ? 'utf-8' : undefined);
}
