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
