import fc from 'fast-check';
import { stemmer } from 'stemmer';
import { expect, test } from 'vitest';
import { createAnalyzer, resolveAnalysis } from '../index.js';
import { Vocabulary } from '../segment/vocabulary.js';

const analyzerFor = async (options) => createAnalyzer(await resolveAnalysis(options));

test.each([
  [{}, "The U.S.A.'s 3.5 ponies, John’s 1,000 snake_case a:b 4:5", 'u.s.a s 3.5 poni john 1,000 snake_cas a:b 4 5'],
  [{}, 'café cafe\u0301 hy\u00adphen ﬁsh ＡＢＣ ___', 'café café hyphen fish abc'],
  [{ foldAccents: true }, 'Café Søren Straße がぎ', 'cafe soren strass が がぎ ぎ'],
  [{}, 'iPhone東京の', 'iphon 東 東京 京 京の の'],
  [{}, 'か\u3099き ｶﾞｷ', 'が がき き ガ ガキ キ'],
  [{ stemmer: 'none', stopwords: 'none' }, 'The running dogs', 'the running dogs'],
  [{ stemmer: 'snowball', stopwords: ['DOGS'] }, 'generously dogs', 'generous'],
  [{ stopwords: 'long' }, 'about which cats', 'cat'],
  [{ language: 'de' }, 'Die Häuser und das Haus', 'haus haus'],
  [{ language: 'French' }, 'L’arbre et les arbres', 'arbre arbre'],
  [{ language: 'ru' }, 'Книги и книгами', 'книг книг'],
  [{ language: 'tr', stemmer: 'none' }, "IŞIK İzmir'de", 'ışık izmir'],
])('%j analyses %s', async (options, text, terms) => {
  expect((await analyzerFor(options)).terms(text).join(' ')).toBe(terms);
});

test('every language that is offered works', async () => {
  const { message } = await resolveAnalysis({ language: 'klingon' }).catch((error) => error);
  for (const language of message.split('Valid: ')[1].slice(0, -1).split(', ')) {
    expect((await analyzerFor({ language })).terms('Zzq 42'), language).toHaveLength(2);
  }
  await expect(resolveAnalysis({ language: 'de', stemmer: 'porter' })).rejects.toThrow('no porter stemmer');
});

test("skipping Porter's patterns by the last letter changes no stem", async () => {
  const analyzer = await analyzerFor({ stopwords: 'none' });
  const word = fc.tuple(
    fc.stringMatching(/^[a-z]{1,9}$/),
    fc.constantFrom('', 'ational', 'ou', 'ism', 'er', 'ing', 'ic', 'ed', 'ion', 'ent'),
  );
  fc.assert(fc.property(word, (parts) => analyzer.termOf(parts.join('')) === stemmer(parts.join(''))));
});

test('the byte scanner gives the terms that the analyzer gives', async () => {
  const analyzer = await analyzerFor({});
  const vocabulary = new Vocabulary(analyzer);
  const unit = fc.oneof(
    fc.constantFrom(..." \n.,:;'’_-aS19é天·\u00ad\u0301ก", 'the', 'ponies', 'x'.repeat(130)),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), (text) => {
      const bytes = Buffer.from(text);
      const numbers = vocabulary.scan(bytes, new DataView(bytes.buffer, bytes.byteOffset), 0, bytes.length);
      expect(numbers).toEqual(analyzer.terms(text).map((term) => vocabulary.numberOf(term)));
    }),
  );
});

test('the byte scanner tells apart long words that differ in one letter, however its table has grown', async () => {
  const analyzer = await analyzerFor({ stemmer: 'none' });
  const vocabulary = new Vocabulary(analyzer);
  const words = [];
  for (let length = 10; length <= 70; length++)
    for (let at = 0; at < length; at++)
      for (const letter of 'bcdefghijklmnopqrstu') words.push('a'.repeat(at) + letter + 'a'.repeat(length - at - 1));
  const first = vocabulary.scanText(words.join(' '));
  expect(first).toEqual(words.map((word) => vocabulary.numberOf(word)));
  expect(vocabulary.scanText(words.toReversed().join(' '))).toEqual(first.toReversed());
});

test('a run of millions of letters is cut into words', async () => {
  expect((await analyzerFor({})).terms('é'.repeat(255 * 10_000))).toHaveLength(10_000);
});
