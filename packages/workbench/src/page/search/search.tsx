import type { SearchHit, SearchResult, Share } from '@qrawl/ranking';
import { Breakdown } from '../parts/bars.js';
import { ScoredDocument } from '../parts/document-text.js';
import { Link } from '../parts/link.js';
import { Marked } from '../parts/marked.js';
import { Empty, Problem } from '../parts/notices.js';
import { newQuery, QueryBox, stepThroughHits, useTypedQuery } from '../parts/query-box.js';
import { RankerField } from '../parts/rankers.js';
import { score, withoutScheme } from '../parts/wording.js';
import { adjust, go, useAddress } from '../state/address.js';
import { useApi } from '../state/api.js';
import { useKeys } from '../state/keys.js';
import { useStatus } from '../state/status.js';

const PAGE_SIZE = 10;

const OPERATORS = [
  ['"a phrase"', 'these words, in order'],
  ['+must -not', 'with one, without the other'],
  ['title:word', 'in one field'],
  ['prefix* fuzzy~', 'words that start so, or are spelt nearly so'],
  ['word^2', 'counts double'],
];

function Introduction() {
  return (
    <Empty title="Results come as you type">
      <p>When a query stands for a real need, save it as a topic and judge what the rankers find.</p>
      <dl class="operators">
        {OPERATORS.flatMap(([syntax, meaning]) => [
          <dt key={syntax}>
            <code>{syntax}</code>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </Empty>
  );
}

function Hit({ hit, isOpen, among }: { hit: SearchHit; isOpen: boolean; among: Share[] }) {
  const { id, rank, title, titleHighlights, snippet, highlights, explanation } = hit;
  return (
    <li class={isOpen ? 'hit open' : 'hit'}>
      <span class="rank">{rank}</span>
      <div>
        <div class="hit-head">
          <Link class="hit-link" to={{ doc: id }} dir="auto">
            {title ? <Marked text={title} spans={titleHighlights} /> : id}
          </Link>
          <span class="score">{score(hit.score)}</span>
        </div>
        {title && <span class="address">{withoutScheme(id)}</span>}
        <p dir="auto">
          <Marked text={snippet} spans={highlights} />
        </p>
        {explanation && <Breakdown shares={explanation} among={among} />}
      </div>
    </li>
  );
}

function Hits({ result, page }: { result: SearchResult; page: number }) {
  const { hits, more, suggestion, query } = result;
  const open = useAddress().get('doc');
  const shares = hits.flatMap(({ explanation }) => explanation ?? []);
  return (
    <>
      {suggestion && (
        <p class="suggestion">
          Did you mean <Link to={newQuery(suggestion)}>{suggestion}</Link>?
        </p>
      )}
      {hits.length === 0 && <Empty title={`Nothing ${page > 1 ? 'more ' : ''}matches “${query}”`} />}
      <ol onKeyDown={stepThroughHits}>
        {hits.map((hit) => (
          <Hit key={hit.id} hit={hit} isOpen={hit.id === open} among={shares} />
        ))}
      </ol>
      {(more || page > 1) && (
        <nav class="pages" aria-label="Pages">
          {page > 1 && (
            <Link class="button" to={{ page: page - 1 }}>
              ← Previous
            </Link>
          )}
          <span class="quiet">Page {page}</span>
          {more && (
            <Link class="button" to={{ page: page + 1 }}>
              Next →
            </Link>
          )}
        </nav>
      )}
    </>
  );
}

export function SearchView() {
  const { get } = useAddress();
  const { ranker: usual, versions } = useStatus();
  const query = useTypedQuery();
  const { q } = query;
  const [ranker, doc, explain] = [get('ranker') ?? usual, get('doc'), get('explain')];
  const page = Math.max(1, Math.floor(Number(get('page')) || 1));
  const asked = { q, ranker, k: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE, explain };
  const { data, error, isLoading } = useApi('search', q ? asked : undefined, versions.ranking);
  const close = (): unknown => doc !== undefined && go({ doc: undefined });
  useKeys({ Escape: close });

  return (
    <>
      <QueryBox query={query}>
        <RankerField value={ranker} label="Ranker" onChoose={(spec) => go({ ranker: spec, page: undefined })} />
        <label class="toggle">
          <input
            type="checkbox"
            checked={explain !== undefined}
            onChange={({ currentTarget }) => adjust({ explain: currentTarget.checked ? 1 : undefined })}
          />
          Explain
        </label>
      </QueryBox>
      <div class={doc === undefined ? 'panes' : 'panes two'}>
        <section class="hits" aria-label="Hits" aria-busy={isLoading}>
          <Problem>{error}</Problem>
          {data && <Hits result={data} page={page} />}
          {query.typed.trim() === '' && <Introduction />}
        </section>
        {doc !== undefined && (
          <aside class="card reader" key={doc} aria-label="Document">
            <button type="button" class="icon close" aria-label="Close" onClick={close}>
              ×
            </button>
            <ScoredDocument id={doc} q={q} ranker={ranker} />
          </aside>
        )}
      </div>
    </>
  );
}
