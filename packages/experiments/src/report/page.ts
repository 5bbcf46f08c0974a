import { html, Markup } from './markup.js';
import { REPORT_STYLE } from './style.js';

const PAGE_STYLE = `
:root { color-scheme: light dark; background: light-dark(#fff, #12161b); font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 76rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; } h1, h2, .lead { overflow-wrap: anywhere; }
h2 { margin: 2.6rem 0 .7rem; font-size: 1.1rem; }
.lead { margin: .4rem 0 1.6rem; color: var(--quiet); }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: .3rem 1.5rem; font-size: .8125rem; }
dt, dd { margin: 0; overflow-wrap: anywhere; } dd { color: var(--quiet); font-family: ui-monospace, monospace; }
@media print { section { break-inside: avoid; } }
`;

/** What it takes to make the same figures again. Facts that are not known are left out. */
export function provenance(facts: [name: string, value: string | undefined][]): Markup {
  const known = facts.map(([name, value]) => value !== undefined && html`<dt>${name}</dt><dd>${value}</dd>`);
  return html`<section><h2>What made this</h2><dl>${known}</dl></section>`;
}

/** A whole page, which has no script and may load nothing. */
export function page(title: string, lead: string, body: Markup, style = ''): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(PAGE_STYLE + REPORT_STYLE + style)}</style>
</head>
<body class="qrawl-report">
<main>
<h1>${title}</h1>
<p class="lead">${lead}</p>
${body}
</main>
</body>
</html>
`.source;
}
