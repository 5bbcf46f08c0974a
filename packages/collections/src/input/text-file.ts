import { InputError, listed, plainError } from '@qrawl/errors';
import { fileChunks, type Input, openChunks, sourceName } from './input.js';
import { asText, checkIsText, type TextOptions } from './text.js';
import { listSource, walk } from './walk.js';

export interface FileOptions extends TextOptions {
  /** Read the file with this name, or whose path ends so, inside the given archive or folder. */
  member?: string;
}

/** Gives the one file, and closes it once the caller is done. */
async function* opened(path: string, member: string | undefined): AsyncGenerator<Input> {
  if (member !== undefined) {
    const others: string[] = [];
    const wants = (inner: string) => {
      if (`/${inner}`.endsWith(`/${member}`)) return true;
      others.push(inner);
      return false;
    };
    for await (const { input, isMember } of walk(listSource(path), { wants })) if (isMember) return yield input;
    throw new InputError(`${path} has no ${member}.${others.length > 0 ? ` It has ${listed(others, 8)}.` : ''}`);
  }
  const input = await openChunks(sourceName(path), fileChunks(path));
  try {
    yield input;
  } finally {
    await input.close();
  }
}

/** Runs `read` on a text file, gzipped or not. `-` is standard input. */
export async function withTextFile<T>(
  path: string,
  options: FileOptions,
  read: (input: Input) => Promise<T>,
): Promise<T> {
  const files = opened(path, options.member);
  try {
    const input = await asText((await files.next()).value, options);
    checkIsText(input);
    return await read(input);
  } catch (thrown) {
    throw plainError(thrown);
  } finally {
    await files.return(undefined);
  }
}
