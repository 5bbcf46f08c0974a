import type { Span } from '@qrawl/ranking';

/** Text with its matches marked. It is only ever put into the page as text. */
export function Marked({ text, spans }: { text: string; spans: readonly Span[] }) {
  const inside = spans.filter(([, end]) => end <= text.length);
  return (
    <>
      {inside.flatMap(([start, end], i) => [
        text.slice(inside[i - 1]?.[1] ?? 0, start),
        <mark key={start}>{text.slice(start, end)}</mark>,
      ])}
      {text.slice(inside.at(-1)?.[1] ?? 0)}
    </>
  );
}

/** The same, with a paragraph for each line. Every span lies within one. */
export function MarkedLines({ text, spans }: { text: string; spans: readonly Span[] }) {
  let next = 0;
  const paragraphs = [...text.matchAll(/[^\n]+/g)].map(({ 0: line, index: offset }) => {
    const own: Span[] = [];
    for (; next < spans.length && spans[next][0] < offset + line.length; next++) {
      own.push([spans[next][0] - offset, spans[next][1] - offset]);
    }
    return (
      <p key={offset} dir="auto">
        <Marked text={line} spans={own} />
      </p>
    );
  });
  return <div class="text">{paragraphs}</div>;
}
