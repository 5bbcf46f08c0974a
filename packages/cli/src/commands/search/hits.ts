import type { SearchHit, SearchResult, Span } from '@qrawl/ranking';
import { hasColour, note, print, printable, styled } from '../../terminal/output.js';

/** Without colours, as in a pipe, matches stand between double asterisks. */
function marked(text: string, spans: Span[]): string {
  let shown = '';
  let at = 0;
  for (const [start, end] of spans) {
    const match = printable(text.slice(start, end));
    shown += printable(text.slice(at, start)) + (hasColour ? styled(['bold', 'yellow'], match) : `**${match}**`);
    at = end;
  }
  return (shown + printable(text.slice(at))).replace(/\s+/g, ' ');
}

function hitLines({
  rank,
  id,
  score,
  title,
  titleHighlights,
  snippet,
  highlights,
  explanation = [],
}: SearchHit): string[] {
  const heading = title ? marked(title, titleHighlights) : printable(id);
  const width = explanation.reduce((most, { label }) => Math.max(most, label.length), 0);
  return [
    `${rank === null ? '  -' : `${rank}.`.padStart(3)} ${heading}  ${styled('dim', score.toFixed(4))}`,
    ...(title ? [`    ${styled('cyan', printable(id))}`] : []),
    ...(snippet ? [`    ${marked(snippet, highlights)}`] : []),
    ...explanation.map(({ label, value, detail = '' }) =>
      `    ${value.toFixed(4).padStart(9)}  ${printable(label).padEnd(width)}  ${styled('dim', printable(detail))}`.trimEnd(),
    ),
  ];
}

export async function printHits({ hits, suggestion }: SearchResult): Promise<void> {
  if (hits.length === 0) note('Nothing found.');
  else await print(hits.map((hit) => `${hitLines(hit).join('\n')}\n`).join('\n'));
  if (hits[0]?.rank === null) note('This document is not among the first 1000 hits.');
  if (suggestion) note(`Did you mean: ${suggestion}`);
}
