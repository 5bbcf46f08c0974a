import { scratchFile } from '@qrawl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchGlobs } from './globs.js';
import { hostOf, normalizeUrl, originOf, pathOf } from './normalize.js';
import { parseSeed, readSeeds } from './seeds.js';

describe('normalizeUrl', () => {
  it.each([
    ['HTTP://User:pw@Example.TEST:80/a/../%7eb%2f?#top', 'http://example.test/~b%2F'],
    ['http://a.test/café?q=é', 'http://a.test/caf%C3%A9?q=%C3%A9'],
    ['http://a.test/p?utm_source=x&id=1&fbclid=2', 'http://a.test/p?id=1'],
    ['http://a.test/p;jsessionid=AB12?PHPSESSID=1', 'http://a.test/p'],
    ['http://a.test/talks?session_id=12&sid=4', 'http://a.test/talks?session_id=12&sid=4'],
    ['http://0x7f.1/', 'http://127.0.0.1/'],
    ['mailto:a@a.test', undefined],
    ['http://', undefined],
  ])('gives %s as %s', (href, url) => expect(normalizeUrl(href)).toBe(url));

  it('is idempotent, has no white space, and has the parts that URL finds', () => {
    const piece = fc.constantFrom(
      '%',
      '%2e',
      '%41',
      '4',
      '1',
      '/',
      '?',
      '&',
      ' ',
      '..',
      'é',
      '#',
      ';jsessionid=1',
      'utm_a=1',
    );
    const href = fc.oneof(
      fc.webUrl({ withQueryParameters: true }),
      fc.string({ unit: piece }).map((path) => `/${path}`),
    );
    fc.assert(
      fc.property(href, (text) => {
        const url = normalizeUrl(text, 'http://a.test/');
        fc.pre(url !== undefined);
        const { origin, host, pathname } = new URL(url);
        expect([normalizeUrl(url), originOf(url), hostOf(url), pathOf(url)]).toEqual([url, origin, host, pathname]);
        expect(url).not.toMatch(/\s/);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('globs', () => {
  it.each([
    ['/private/**', '/private/a/b?x=1', true],
    ['/private/**', '/private/', true],
    ['/private/**', '/a/private/b', false],
    ['/docs/*', '/docs/a/b', false],
    ['/café/**', '/caf%C3%A9/a', true],
    ['*.pdf', '/a/.b/c.pdf', true],
    ['**/*.pdf', '/a/c.pdf', true],
    ['*?sort=*', '/list?sort=a/b', true],
    ['**sort=**', '/x/list?sort=up', true],
    ['*?sort=*', '/list?page=2', false],
    ['http://a.test/a/**', '/a/b', true],
  ])('%s on %s is %s', async (glob, path, matches) =>
    expect((await matchGlobs([glob]))(`http://a.test${path}`)).toBe(matches),
  );
});

describe('seeds', () => {
  it.each([
    [' www.example.test ', 'https://www.example.test/'],
    ['example.test/docs/', 'https://example.test/docs/'],
    ['example.test:8080/a', 'http://example.test:8080/a'],
    ['localhost:3000', 'http://localhost:3000/'],
    ['127.0.0.1/a?next=http://b.test', 'http://127.0.0.1/a?next=http://b.test'],
    ['[::1]:81', 'http://[::1]:81/'],
  ])('reads %s as %s', (typed, url) => expect(parseSeed(typed)).toEqual({ url }));

  it('resolves relative seeds, and takes a login out of the URL', () => {
    expect(parseSeed('b', 'http://a.test/a/').url).toBe('http://a.test/a/b');
    expect(parseSeed('http://me:p%40ss@a.test/')).toEqual({
      url: 'http://a.test/',
      authorization: `Basic ${btoa('me:p@ss')}`,
    });
  });

  it.each(['ftp://a.test/', 'file:///tmp/a.html', './site', '/docs', 'two words', '', 'mailto:a@a.test'])(
    'refuses "%s"',
    (typed) => {
      expect(() => parseSeed(typed)).toThrow(/is not a web address/);
    },
  );

  it.each(['utf8', 'utf16le'])('reads a %s file with comments and blank lines', async (encoding) => {
    const file = scratchFile(
      'seeds.txt',
      Buffer.from('\ufeff# sites\r\n\r\n a.test  # first\r\n"b.test/#x"\r\n', encoding),
    );
    expect(await readSeeds(file)).toEqual(['a.test', 'b.test/#x']);
  });

  it('names the line that is wrong', async () => {
    await expect(readSeeds(scratchFile('seeds.txt', 'a.test\nnot one\n'))).rejects.toThrow(/line 2: "not one"/);
  });
});
