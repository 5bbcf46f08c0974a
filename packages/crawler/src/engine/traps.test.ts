import { hash } from 'node:crypto';
import { article, prose, serveSite } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { crawled } from './trial.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const page = (title, body, links) =>
  `<title>${title}</title><p>${body}</p>${links.map((to) => `<a href="${to}">more</a>`).join(' ')}`;
const wordFor = (number) => `${number}`.replace(/\d/g, (digit) => 'kqxzwvbgjy'[digit]).padStart(10, 'u');

describe.concurrent('traps', () => {
  it('ends a calendar that branches into days', async () => {
    const a = await serveSite({
      '/': article('/', ['/cal/2024/5']),
      '*': ({ url }) => {
        const [year, month, day] = url.split('/').slice(2).map(Number);
        const days = day
          ? []
          : Array.from({ length: 28 }, (_, index) => `<a href="${month}/${index + 1}">${index + 1}</a>`);
        const near = [`${year + 1}/${month}`, `${year - 1}/${month}`, `${year}/${(month % 12) + 1}`];
        return `<title>${url}</title><p>No events on ${day}.${month}.${year}</p>${days.join(' ')}${near.map((path) => `<a href="/cal/${path}">more</a>`)}`;
      },
    });
    const { report } = await crawled(a, { perHost: 4, maxPages: 1000 });
    expect(report.outcomes.trap).toBeGreaterThan(0);
    expect(a.paths().length).toBeLessThan(250);
  });

  it.each([
    ['en', 'en'],
    ['de', 'de'],
    ['fr', ''],
    ['es', 'en'],
    ['ja', 'ja'],
  ])('ends a calendar of named days in %s, marked %j', async (language, lang) => {
    const day = ({ url }) => {
      const number = Number(url.split('=')[1]);
      const dateStyle = language === 'ja' ? 'long' : 'full';
      const name = new Date(2024, 0, number).toLocaleDateString(language, { dateStyle });
      return `<html lang="${lang}"><title>${name}</title><p>${name}: -</p><a href="?d=${number - 1}">«</a><a href="?d=${number + 1}">»</a>`;
    };
    const a = await serveSite({ '/day': day });
    await crawled(a, { seeds: `${a.origin}/day?d=1`, maxPages: 1000 });
    expect(a.paths().length).toBeLessThan(70);
  });

  it('ends session ids under a name that it does not know', async () => {
    const paths = ['/', '/a', '/b', '/c'];
    let sessions = 0;
    const page = ({ url }) =>
      `<p>${prose(url.split('?')[0])}</p>${paths.map((path) => `<a href="${path}?k=${++sessions}">go</a>`)}`;
    const a = await serveSite({ '*': page });
    expect((await crawled(a, { maxPages: 1000 })).report.documents).toBe(4);
    expect(a.paths().length).toBeLessThan(100);
  });

  it('follows a long list whose pages read alike but lead to new stories', async () => {
    const list = ({ url }) => {
      const page = Number(url.split('/')[2]);
      return `<p>Stories</p><a href="/story/${page}"><img src="x"></a>${page < 80 ? `<a href="${page + 1}">Next</a>` : ''}`;
    };
    const a = await serveSite({
      '*': (request) => (request.url.startsWith('/list') ? list(request) : article(request.url)),
    });
    await crawled(a, { seeds: `${a.origin}/list/1` });
    expect(a.paths()).toHaveLength(160);
  });

  it('follows long pagination whose pages differ only in their links or their figures', async () => {
    const next = (path, page) => (page < 90 ? `<a href="${path}?page=${page + 1}">Next</a>` : '');
    const numbered = (body) => (request) => {
      const [path, page] = request.url.split('?page=');
      return `<title>List</title>${body(Number(page))}${next(path, Number(page))}`;
    };
    const a = await serveSite({
      '/': article('/', ['/list?page=1', '/table?page=1']),
      '/list': numbered((page) => `<p>All stories</p><nav><a href="/">${prose(`${page}`, 3)}</a></nav>`),
      '/table': numbered((page) => `<p>${Array.from({ length: 12 }, (_, index) => 1000 * page + index).join(' ')}</p>`),
    });
    await crawled(a);
    expect(a.paths()).toHaveLength(181);
  });
});

describe.concurrent('endless sites', () => {
  const filters = ['red', 'blue', 'wool', 'silk', 'sale', 'tall'];
  const shop = (separator, start) => (url) => {
    const chosen = filters.filter((filter) => url.includes(filter));
    const others = filters.filter((filter) => !chosen.includes(filter));
    const links = others.map((filter) => (chosen.length > 0 ? url + separator : start) + filter);
    return page('Shop', others.map((filter) => prose(filter, 12)).join('<p>'), links);
  };
  function fortnight(url) {
    const start = Date.parse(url.slice(1)) || Date.UTC(2024, 0);
    const day = (offset) => new Date(start + offset * 864e5).toISOString().slice(0, 10);
    return page(
      'Rooms',
      range(14).map((at) => `${day(at).replaceAll('-', '')} free`),
      [`/${day(14)}`],
    );
  }
  let visitors = 0;
  const sessions = (spell) => (url) => {
    const id = hash('sha1', `${++visitors}`).slice(0, 16);
    return page(
      'Site',
      prose(url.match(/p\d+/)?.[0] ?? 'home'),
      range(20).map((at) => spell(`p${at}`, id)),
    );
  };

  const emptyList = (say) => (url) => {
    const at = Number(url.split('=')[1] ?? 1);
    return page('Posts', say(at), [`/?page=${at + 1}`]);
  };
  const randomPosts = (at) =>
    [...hash('sha1', `${at}`).slice(0, 5)].map((post) => `<a href="/#${post}">${prose(post, 4)}</a>`).join(', ');

  it.each([
    ['empty pages with links that rotate', emptyList((at) => `Nothing here. Try ${randomPosts(at)}`), 1],
    ['empty pages with a counter', emptyList((at) => `Page ${at} is empty.<p>Visitors: ${5000 + 3 * at}`), 1],
    ['empty pages with a counter in German', emptyList((at) => `Leer.<p>Besucher: ${5000 + 3 * at}</p>`), 1],
    [
      'empty pages whose titles number them',
      (url) => page(`Page ${url.slice(8) / 25 + 1}`, 'No topics.', [`/?start=${Number(url.slice(8)) + 25}`]),
      1,
    ],
    ['empty pages past the last', emptyList((at) => `Page ${at} of 3`), 1],
    ['empty pages that always promise one more', emptyList((at) => `Page ${at} of ${at + 1}`), 1],
    ['filters in any order in the query', shop('&', '/?'), 1],
    ['filters in any order in the path', shop('/', '/'), 64],
    ['a fresh session id in each query', sessions((name, id) => `/${name}?k=${id}`), 21],
    ['a fresh session id in each path', sessions((name, id) => `/(S(${id}))/${name}`), 21],
    ['"not found" pages with relative links', (url) => page('Sorry', `No ${url}`, ['a/', 'b/', 'c/', 'd/']), 1],
    [
      '"not found" pages whose links are named for their folders',
      () => `<p>Sorry</p>${filters.map((name) => `<a href="${name}/">${name}</a>`).join(' ')}`,
      1,
    ],
    ['a calendar of numbered days', fortnight, 1],
    ['a long page under ever new names', () => page('Home', prose('home', 400), [`/${wordFor(++visitors)}`]), 1],
  ])('ends %s', async (_, answer, leastDocuments) => {
    const a = await serveSite({ '*': ({ url }) => (url === '/robots.txt' ? { status: 404 } : answer(url)) });
    const { report } = await crawled(a, { maxPages: 400 });
    expect(a.paths().length).toBeLessThan(200);
    expect(report.documents).toBeGreaterThanOrEqual(leastDocuments);
  });
});

describe.concurrent('honest sites that look endless', () => {
  it.each([
    ['photographs', (at) => [`Photo ${at}`, `<img src="/${wordFor(at)}.jpg">`]],
    ['products', (at) => [`Bolt ${at}`, `Price ${(at * 37) % 900}, in stock ${(at * 13) % 400}`]],
    ['slides', (at) => ['Talk', `Slide ${at + 1} of 100`]],
    ['lots', (at) => [`Lot ${5000 + 7 * at}`, 'Sold.']],
    ['readings', (at) => ['Gauge', `Level: ${200 + ((at * 37) % 101)}`]],
    ['long descriptions', (at) => ['Rope', `${prose('rope', 400)}<p>£${200 + 3 * at}`]],
    ['invoices', (at) => ['Invoices', range(5).map((row) => `No. ${1000 + 5 * at + row}`)]],
    ['stubs', (at) => [wordFor(at), `${wordFor(at)} is a village.`]],
  ])('follows a chain of %s to its end', async (_, content) => {
    const path = (at) => `/item?name=${at}-${wordFor(at)}`;
    function item({ url }) {
      const at = Number(url.match(/\d+/));
      return page(...content(at), at < 99 ? [path(at + 1)] : []);
    }
    const a = await serveSite({ '/item': item });
    await crawled(a, { seeds: a.origin + path(0) });
    expect(a.paths()).toHaveLength(100);
  });

  it('reaches the files of a tree whose folders list the same names', async () => {
    const levels = ['a b c d e f g h i j k l m n', 'new/ old/', 'main/ extra/ free/', 'arm/ risc/', 'doc/', 'readme'];
    function listing({ url }) {
      const names = levels[url.split('/').length - 2].split(' ').map((name) => name.replace(/^.$/, 'pkg-$&/'));
      return `<title>Index of ${url}</title>${names.map((name) => `<p><a href="${name}">${name}</a>`).join('')}`;
    }
    const a = await serveSite({ '*': (ask) => (ask.url.endsWith('/') ? listing(ask) : article(ask.url)) });
    await crawled(a);
    expect(a.paths().filter((path) => path.endsWith('readme'))).toHaveLength(168);
  });

  it('finds the page that changed in the last of many releases', async () => {
    const links = range(5).flatMap((release) => range(6).map((at) => `/release-1${release}/p${at}`));
    const manual = ({ url }) => article(url === links.at(-1) ? 'changed' : url.slice(-2));
    const { report } = await crawled(await serveSite({ '/': article('/', links), '*': manual }), { perHost: 1 });
    expect(report.documents).toBe(8);
  });

  it('does not take ids for session ids because many pages are withdrawn', async () => {
    const links = range(30).map((at) => `/watch?v=${wordFor(at)}`);
    const watch = ({ url }) => (links.indexOf(url) < 20 ? '<p>Withdrawn' : article(url));
    const { report } = await crawled(await serveSite({ '/': article('/', links), '/watch': watch }));
    expect(report.documents).toBe(12);
  });
});
