import { readFileSync } from 'node:fs';
import { projectData } from '@qrawl/testing';
import { describe, expect, it } from 'vitest';
import { extractPage } from '../page.js';

const saved = (name) => readFileSync(projectData('pages', `${name}.html`), 'utf8');
const mainText = (html) => extractPage(html).text;
const PROSE = 'The river rose in the night, and by morning the lower beds were under a foot of brown water. '
  .repeat(3)
  .trim();

/** Gives a page the markup of a commercial site, so that the fitted model judges it. */
function cluttered(html) {
  const menu = Array.from({ length: 30 }, (_, at) => `<li class="c${at}"><a href="/${at}">Department ${at}</a>`).join(
    '',
  );
  return html
    .replace('<title>', '<meta property="og:title" content="A page"><title>')
    .replace('<body>', `<body><ul>${menu}</ul>`);
}

describe.each([
  ['plain', (html) => html],
  ['cluttered', cluttered],
])('on a %s site', (_, dress) => {
  const textOf = (name) => mainText(dress(saved(name)));

  it.each(['blog-with-spam', 'forum-thread', 'manual', 'product', 'listing'])(
    'leaves the boilerplate out of %s',
    (name) => {
      expect(textOf(name)).not.toMatch(
        /Skip to|cookies|Archive|Allotment Notes|Popular|slugs|rights reserved|Department/,
      );
    },
  );

  it('gives a short post without its sixty comments', () => {
    expect(textOf('blog-with-spam').split('\n')).toEqual([
      'First frost',
      'The first frost came on Tuesday, a fortnight early, and blackened every dahlia on the plot.',
      'I lifted the tubers this morning. They will spend the winter in dry sand under the stairs.',
    ]);
  });

  it.each([
    ['no class names', (html) => html.replace(/ (?:class|id)="comment[^"]*"/g, '')],
    ['no heading', (html) => html.replace('<h2>60 comments</h2>', '')],
    ['no section', (html) => html.replace('<h2>60 comments</h2>', '').replace(' id="comments"', '')],
    ['a bare heading', (html) => html.replace(/ (?:class|id)="comment[^"]*"/g, '').replace('60 comments', 'Comments')],
  ])('knows comments that have %s', (_, change) => {
    const text = mainText(dress(change(saved('blog-with-spam'))));
    expect(text).toContain('dry sand');
    expect(text).not.toMatch(/visitor|casino/);
  });

  it('drops the signatures of a thread', () => {
    const signed = saved('forum-thread').replaceAll(
      '</p></div></div>',
      '</p></div><div class="signature">Dig for victory</div></div>',
    );
    expect(mainText(dress(signed))).not.toContain('victory');
  });

  it('keeps the table of contents of a chapter', () => {
    const links = Array.from(
      { length: 12 },
      (_, at) => `<li><a href="${at}.html">Section ${at} of the chapter</a>`,
    ).join('');
    expect(
      mainText(dress(`<title>Soil</title><body><h1>Soil</h1><p>${PROSE}<ul class="toc">${links}</ul>`)).match(
        /Section/g,
      ),
    ).toHaveLength(12);
  });

  it('keeps the replies of a thread', () => {
    const text = textOf('forum-thread');
    for (const post of ['a disease?', 'before dusk', 'weedkiller', 'Thank you both', 'Glad to hear it'])
      expect(text).toContain(post);
  });

  describe('with replies called comments and no sign of a forum in its names', () => {
    const bare = saved('forum-thread').replace(' class="thread"', '').replace('class="comment"', 'class="first"');
    const unlike = bare.replace('class="author"', '').replace('class="message"', '');

    it.each([
      ['an opening post that is built like them', bare],
      ['a count of replies', unlike.replace('<div class="comment">', '<h2>4 replies</h2>$&')],
      ['the address of a thread', unlike, 'http://a.test/t/leaves-curling/481'],
    ])('keeps them, given %s', (_, html, url) => {
      expect(extractPage(dress(html), { url }).text).toMatch(/a disease.*before dusk.*weedkiller.*Thank you both/s);
    });

    it('takes them for comments on a post, given none of these or a count of comments', () => {
      expect(mainText(dress(bare.replace('<div class="comment">', '<h2>4 comments</h2>$&')))).not.toContain(
        'weedkiller',
      );
      expect(extractPage(dress(unlike), { url: 'http://a.test/topic/tomatoes' }).text).not.toContain('weedkiller');
    });
  });

  it('keeps headings, definitions, tables, code and lists', () => {
    const text = textOf('manual');
    expect(text).toContain('Options\n--frost DATE\nThe last frost of spring.\n--indoors\n');
    expect(text).toContain('Crop\tWeeks\tDepth\nLeek\t10\t12\nPea\t4\t40\nComments\nIn a plan file');
    expect(text).toContain('# north bed\nbed north:\n    leek 2 rows\n    pea  1 row\nRelated work\n');
    expect(text).toContain('thin, for spacing\nreap, for harvest dates');
  });

  it("keeps a product's name, price, description and measurements", () => {
    expect(textOf('product')).toMatch(/^Copper trowel\n£34.00\nA narrow trowel.*\nLength\t29 cm\nWeight\t180 g$/);
  });

  it('keeps every item of a listing', () => {
    expect(textOf('listing').split('\n')).toHaveLength(13);
  });

  it.each([
    ['a dialog', `<dialog><p>Lost. ${PROSE}</dialog>`],
    ["a list box's options", '<ul role="listbox"><li>Lost Austria<li>Lost Belgium</ul>'],
    ['text for screen readers', `<p class="note sr-only">Lost. ${PROSE}</p>`],
    ['a button', '<div><button>Lost</button></div>'],
  ])('drops %s amid the text', (_, part) => {
    const text = mainText(dress(`<title>T</title><body><article><p>${PROSE}</p>${part}<p>Then. ${PROSE}</article>`));
    expect(text).toBe(`${PROSE}\nThen. ${PROSE}`);
  });

  it('keeps text that is hidden only on small screens', () => {
    const part = `<p class="sr-only md:not-sr-only">Kept. ${PROSE}</p>`;
    expect(mainText(dress(`<title>T</title><body><article><p>${PROSE}</p>${part}</article>`))).toContain('Kept');
  });

  it('keeps prose beside a far longer piece of code', () => {
    const text = mainText(
      dress(
        `<title>T</title><body><article>${`<p>${PROSE}`.repeat(3)}<pre>${'x = f(x);\n'.repeat(900)}</pre></article>`,
      ),
    );
    expect(text.match(/river/g)).toHaveLength(9);
    expect(text.match(/f\(x\)/g)).toHaveLength(900);
  });
});

describe('a cluttered page', () => {
  const article = (head, parts) =>
    mainText(
      cluttered(
        `${head}<title>Flood</title><body><article><h1>Flood</h1><p>${PROSE}${parts}<p>Then. ${PROSE}</article>`,
      ),
    );

  it('keeps its heading, unless it is an article', () => {
    expect(article('', '')).toMatch(/^Flood\n/);
    expect(article('<meta name="date" content="2025-10-09">', '')).toMatch(/^The river/);
    expect(article('<meta property="og:type" content="article">', '')).toMatch(/^The river/);
  });

  it('gives a line once that is sent for two sizes of screen', () => {
    const line = '<div><p>The shed was under water too.</p></div>';
    expect(article('', line + line).match(/shed/g)).toHaveLength(1);
  });

  it('keeps the replies that are marked up as the opening post is, wherever they stand', () => {
    const reply = (at) => `<div class="widget"><div class="message-body">Reply ${at}.</div></div>`;
    const thread = `<title>Flood | Forum</title><body><main><h1>Flood</h1><div class="message-body first"><p>${PROSE}<p>${PROSE}</div></main>
      <aside class="related">${[1, 2, 3].map(reply).join('')}</aside>`;
    expect(mainText(cluttered(thread))).toMatch(/river.*Reply 1.*Reply 2.*Reply 3/s);
  });
});

describe('a plain page', () => {
  it('gives each word once, and apart from its neighbours', () => {
    expect(mainText('<main><p>one</p>two<div><h4>three</h4></div></main>')).toBe('one\ntwo\nthree');
  });

  it('keeps a short text inside a long template', () => {
    const named = `<body><div id="header">${PROSE}</div><p>Only this.</p><div class="footer">${PROSE} ${PROSE}</div>`;
    expect(mainText(named)).toBe('Only this.');
    expect(mainText(`<header><nav>${PROSE}</nav></header><p>Only this.</p><footer>${PROSE}</footer>`)).toBe(
      'Only this.',
    );
  });

  it.each([
    '<ul>LINKS</ul>',
    '<main><nav>LINKS</nav></main>',
    '<nav>LINKS</nav>',
    '<p>Three parts.<nav class="toc">LINKS</nav>',
  ])('keeps the table of contents in %s', (layout) => {
    const links = ['Soil', 'Seed', 'Harvest'].map((name) => `<li><a href="${name}.html">${name}</a>`).join('');
    expect(mainText(`<h1>Contents</h1>${layout.replace('LINKS', links)}`)).toContain('Soil\nSeed\nHarvest');
  });

  it.each(['Wir verwenden Cookies.', 'Ce site utilise des cookies.'])('drops the notice %s', (notice) => {
    const page = `<div id="cookie"><p>${notice}</div><div><h1>Alpin</h1><p>Leder.</div>`;
    expect(extractPage(page).text).toBe('Alpin\nLeder.');
  });

  it("drops the site's name, a cookie notice that has no name, and buttons", () => {
    const page = `<title>Flood - Notes</title><body><div>This site uses cookies. <button>OK</button></div>
      <header><h1>Notes</h1><p>From a small plot</header><h2>Flood - Notes</h2><p>${PROSE}</p><button>Like</button>`;
    expect(mainText(page)).toBe(`Flood - Notes\n${PROSE}`);
  });

  it('drops menus that have no name', () => {
    const menu = '<td><a href="/">Home</a><br><a href="/news">News</a></td>';
    expect(mainText(`<table><tr>${menu}<td><h1>Flood</h1><p>${PROSE}</td>${menu}</table>`)).toBe(`Flood\n${PROSE}`);
  });

  it.each([
    ['a recipe for cookies', '<div class="cookie-recipe"><p>Kept: cream the butter.</div>'],
    ["a restaurant's menu", `<div class="menu"><p>Kept: soup. ${PROSE}<p>${PROSE}</div>`],
    ['a footnote', '<aside class="footnote"><a href="/source">Kept</a></aside>'],
    ['a note called a comment', '<div class="deprecation-comment">Kept: use the other one.</div>'],
    ["a quotation's source", '<blockquote>Dig.<footer>Kept</footer></blockquote>'],
    [
      'a section on comments, under its links',
      '<div id="Comments"><p>Next: <a href="#q">Quoting</a><h4>3.1 Comments</h4><p>Kept: a word that starts with #.</div>',
    ],
    ['the comments field of each item', '<p>A paper<div class="list-comments">Kept: 8 pages</div>'.repeat(3)],
    ['a section on navigation', '<section id="navigation"><h2>Navigation</h2><p>Kept: steer by the stars.</section>'],
  ])('keeps %s', (_, part) => {
    expect(mainText(`<h1>Notes</h1><p>${PROSE}</p>${part}<p>${PROSE}</p>`)).toContain('Kept');
  });

  it.each([
    ['terms', `<dl>${'<dt>sow()<dd>Puts a seed in the ground, at the depth that it needs.'.repeat(8)}</dl>`],
    ['a section after it', `<ul>${'<li>Sow early'.repeat(8)}</ul><h2>Locking</h2><p>${PROSE}`],
  ])('keeps a section headed "Comments" that has %s', (_, rest) => {
    expect(mainText(`<h1>Notes</h1><p>${PROSE}<h2>Comments</h2>${rest}`)).toMatch(/Comments\nsow/i);
  });

  it('keeps only the heading of a landmark that has nothing else', () => {
    expect(mainText(`<nav>${PROSE}</nav><div role="main"><h1>Page Cache</h1></div><p>© The authors`)).toBe(
      'Page Cache',
    );
  });

  it('keeps the text below a landmark that has only the heading', () => {
    expect(mainText(`<main><h1>Flood</h1></main><p>${PROSE}<p>${PROSE}`)).toContain(PROSE);
  });

  it.each([
    '<a class="mw-jump-link" href="#mw-head">Zur Navigation springen</a> <a class="mw-jump-link" href="#s">Zur Suche springen</a>',
    '<div>Jump to: <a href="#n">navigation</a>, <a href="#s">search</a></div>',
    `<header><ul>${'<li><a href="a.html">A module</a>'.repeat(12)}</ul></header>`,
    '<form><div class="search">search: <input> re</div></form>',
  ])('drops %s', (part) => {
    expect(mainText(`<main><h1>Flood</h1>${part}<p>${PROSE}</main>`)).toBe(`Flood\n${PROSE}`);
  });

  it('keeps the text of a wrapper that is named for its sidebar', () => {
    expect(mainText(`<div class="content-sidebar-wrap"><p>${PROSE}</div><p>End.`)).toContain(PROSE);
  });

  it('keeps everything when nothing else is left', () => {
    expect(mainText('<nav><a href="/a">Enter</a></nav><footer>Since 1999</footer>')).toBe('Enter\nSince 1999');
  });
});
