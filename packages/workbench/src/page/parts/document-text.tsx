import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ShownText } from '../../jobs/searching.js';
import { useApi } from '../state/api.js';
import { useStatus } from '../state/status.js';
import { Breakdown } from './bars.js';
import { Marked, MarkedLines } from './marked.js';
import { Problem } from './notices.js';
import { counted, score, withoutScheme } from './wording.js';

/** Laying out more would stall the page, so it waits to be asked for. */
const SHOWN_AT_FIRST = 100_000;

export function DocumentText({ shown, children }: { shown: ShownText; children?: ComponentChildren }) {
  const { id, title, url, text, highlights, titleHighlights } = shown;
  const [isWhole, setWhole] = useState(text.length <= SHOWN_AT_FIRST);
  return (
    <article class="document" data-id={id}>
      <h2 dir="auto">{title ? <Marked text={title} spans={titleHighlights} /> : id}</h2>
      {url && /^https?:\/\//.test(url) ? (
        <a class="address" href={url} target="_blank" rel="noreferrer">
          {withoutScheme(url)} ↗
        </a>
      ) : (
        title && <span class="address">{id}</span>
      )}
      {children}
      <MarkedLines text={isWhole ? text : text.slice(0, SHOWN_AT_FIRST)} spans={highlights} />
      {!isWhole && (
        <button type="button" onClick={() => setWhole(true)}>
          Show the other {counted(text.length - SHOWN_AT_FIRST, 'character')}
        </button>
      )}
    </article>
  );
}

/** A document's text, and how a ranker scores it for a query. */
export function ScoredDocument({ id, q, ranker }: { id: string; q: string; ranker: string }) {
  const { ranking } = useStatus().versions;
  const { data, error } = useApi('document', { id, q }, ranking);
  const [hit] = useApi('search', q ? { q, ranker, doc: id } : undefined, ranking).data?.hits ?? [];
  if (!data) return <Problem>{error}</Problem>;
  return (
    <DocumentText key={data.hash} shown={data}>
      {hit?.id === data.id && (
        <section class="scoring" aria-label="The score's breakdown">
          <p>
            <code>{ranker}</code> scores it <b>{score(hit.score)}</b>
            {hit.rank === null ? ', outside its top 1,000' : `, at rank ${hit.rank}`}
          </p>
          <Breakdown shares={hit.explanation} />
        </section>
      )}
    </DocumentText>
  );
}
