import { statSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError, JobError } from '@qrawl/errors';
import { createDispatcher, undici } from '@qrawl/network';

/** A judgment: a server that has sent nothing for a minute is not going to, and the download can be resumed. */
const SILENCE_MS = 60_000;

/**
 * Appends to `file` what it still lacks of `url`, or starts again if the server cannot resume. It stops once past
 * `size`, so that a wrong address cannot fill the disk. The caller verifies the result.
 */
export async function download(
  url: string,
  file: string,
  size: number,
  onBytes: (bytes: number) => void,
): Promise<void> {
  if (!URL.canParse(url)) throw new InputError(`${url} is not a valid address.`);
  const had = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const canResume = had > 0 && had < size;
  const { interceptors, request } = undici();
  const dispatcher = createDispatcher({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  try {
    const { statusCode, body } = await request(url, {
      dispatcher: dispatcher.compose(interceptors.redirect({ maxRedirections: 10 })),
      headers: { 'user-agent': 'qrawl', ...(canResume && { range: `bytes=${had}-` }) },
    });
    body.on('error', () => {});
    const isResumed = canResume && statusCode === 206;
    if (statusCode !== 200 && !isResumed) throw new Error(`the server answered ${statusCode}`);
    let bytes = isResumed ? had : 0;
    const output = await open(file, isResumed ? 'a' : 'w');
    try {
      for await (const chunk of body) {
        await output.appendFile(chunk);
        bytes += chunk.length;
        if (bytes > size) break;
        onBytes(bytes);
      }
    } finally {
      await output.close();
    }
  } catch (error) {
    const { message, code, path } = error as NodeJS.ErrnoException;
    if (path !== undefined) throw error;
    if (code === 'ENOSPC') {
      await rm(file);
      throw new JobError(
        `Cannot download to ${dirname(file)}: no space left on device. QRAWL_CACHE names another folder.`,
      );
    }
    const { origin, pathname } = new URL(url);
    const advice = 'Run the command again to resume, or give a mirror or a file with --from.';
    throw new JobError(`Could not download ${origin}${pathname}: ${message || code}. ${advice}`, { cause: error });
  } finally {
    await dispatcher.destroy();
  }
}
