import { InputError } from '@qrawl/errors';
import { pathOf, percentDecoded } from './normalize.js';

/**
 * Tests normalised URLs against globs. One that starts with `/` matches the path, and its `*` stops at a slash. Any
 * other matches the whole URL, query included, and its `*` matches slashes too.
 */
export async function matchGlobs(globs: readonly string[]): Promise<(url: string) => boolean> {
  if (globs.length === 0) return () => false;
  if (globs.includes('')) throw new InputError('A glob cannot be empty.');
  const { default: picomatch } = await import('picomatch');
  const tests = globs.map((glob) => {
    const isPath = glob.startsWith('/');
    const matches = picomatch(glob, { dot: true, bash: !isPath, windows: false, nonegate: true });
    return (url: string) => {
      const subject = isPath ? pathOf(url) : url;
      return matches(subject) || (subject.includes('%') && matches(percentDecoded(subject)));
    };
  });
  return (url) => tests.some((test) => test(url));
}
