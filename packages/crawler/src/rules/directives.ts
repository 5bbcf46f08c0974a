/** Directives that take a value after a colon. Any other word before a colon names a robot. */
const VALUED = /^(unavailable_after|max-[a-z-]+)$/;

/** Reads the contents of robots meta tags and X-Robots-Tag headers, skipping what is addressed to other robots. */
export function readDirectives(values: readonly string[]): { noindex: boolean; nofollow: boolean } {
  const words = new Set<string>();
  for (const value of values) {
    let isForUs = true;
    for (const part of value.toLowerCase().split(',')) {
      const [, name, rest] = /^\s*([a-z][\w-]*)\s*:(.*)/s.exec(part) ?? [];
      if (name !== undefined && VALUED.test(name)) continue;
      if (name !== undefined) isForUs = name === 'qrawl';
      if (isForUs) for (const word of (rest ?? part).split(/[\s;]+/)) words.add(word);
    }
  }
  return { noindex: words.has('noindex') || words.has('none'), nofollow: words.has('nofollow') || words.has('none') };
}
