const QUOTED = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
/** Comments, strings and namespaces are matched only to be passed over. */
const TOKEN = new RegExp(
  String.raw`/\*.*?(?:\*/|$)|@namespace[^;]*|(?:@import\s*|\burl\(\s*)(${QUOTED})|\burl\(([^()\\]*(?:\\.[^()\\]*)*)|${QUOTED}|\\.`,
  'gis',
);
const ESCAPE = /\\(?:([\da-f]{1,6})\s?|(.))/gis;

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, code, character) => {
    return character ?? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff));
  });
}

/** What a style sheet loads by `url()` and `@import`. A bare fragment names a part of the page that uses the sheet. */
export function addressesInCss(css: string): string[] {
  return Array.from(css.matchAll(TOKEN), ([, quoted, bare = '']) => (quoted?.slice(1, -1) ?? bare).trim())
    .filter((address) => !/^(#|data:|$)/i.test(address))
    .map(unescaped);
}
