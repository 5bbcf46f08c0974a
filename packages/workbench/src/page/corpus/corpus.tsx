import type { ComponentChildren } from 'preact';
import type { Corpus, CrawlSummary, Sample } from '../../jobs/corpus.js';
import { type Bar, Bars } from '../parts/bars.js';
import { Problem, Waiting } from '../parts/notices.js';
import { counted, figure, withoutScheme } from '../parts/wording.js';
import { useApi } from '../state/api.js';
import { useStatus } from '../state/status.js';

const MOST_BARS = 20;

function Panel({ title, about, children }: { title: string; about?: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>
        {title} <span class="quiet">{about}</span>
      </h2>
      {children}
    </section>
  );
}

/** Past the most that fit, the rest share one bar. */
function Chart({ title, about, bars }: { title: string; about: string; bars: Bar[] }) {
  const rest = bars.slice(MOST_BARS);
  const other = { label: `${figure(rest.length)} more`, value: rest.reduce((sum, { value }) => sum + value, 0) };
  return (
    <Panel title={title} about={about}>
      <Bars bars={rest.length > 0 ? [...bars.slice(0, MOST_BARS), other] : bars} format={figure} />
    </Panel>
  );
}

interface Group {
  url: string;
  about: string;
  pages: Sample<string>;
}

const More = ({ total, items }: Sample<unknown>) =>
  total > items.length ? <p class="quiet">and {figure(total - items.length)} more</p> : null;

/** Addresses, each of which opens to show the pages that have to do with it. */
function Groups({ title, total, items }: { title: string } & Sample<Group>) {
  return (
    <Panel title={title}>
      <div class="groups">
        {total === 0 && <p class="quiet">None.</p>}
        {items.map(({ url, about, pages }) => (
          <details key={url + about}>
            <summary>
              <span title={url}>{withoutScheme(url)}</span> <span class="quiet">{about}</span>
            </summary>
            {pages.items.map((page) => (
              <p key={page}>{withoutScheme(page)}</p>
            ))}
            <More {...pages} />
          </details>
        ))}
        <More total={total} items={items} />
      </div>
    </Panel>
  );
}

const largestFirst = (bars: Bar[]): Bar[] => bars.sort((a, b) => b.value - a.value);

function CrawlPanels({ outcomes, hosts, depths, duplicates, broken, dropped }: CrawlSummary) {
  const byOutcome = Object.entries(outcomes).map(([label, value]) => ({ label, value }));
  const byHost = Object.entries(hosts).map(([label, { kept = 0 }]) => ({ label, value: kept }));
  const reasons = dropped.map(({ outcome, reason, count, examples }) => ({
    url: `${outcome}: ${reason}`,
    about: counted(count, 'address', 'addresses'),
    pages: { total: count, items: examples },
  }));
  return (
    <>
      <Chart title="Outcomes" about="addresses met" bars={largestFirst(byOutcome)} />
      <Chart title="Hosts" about="pages kept" bars={largestFirst(byHost)} />
      <Chart
        title="Depth"
        about="pages kept, by links from a seed"
        bars={depths.map((value, depth) => ({ label: String(depth), value }))}
      />
      <Groups
        title="Broken links"
        total={broken.total}
        items={broken.items.map(({ url, reason, sources }) => ({
          url,
          about: `${reason}, on ${counted(sources.total, 'page')}`,
          pages: sources,
        }))}
      />
      <Groups
        title="Duplicates"
        total={duplicates.total}
        items={duplicates.items.map(({ id, copies }) => ({
          url: id,
          about: counted(copies.total, 'copy', 'copies'),
          pages: copies,
        }))}
      />
      <Groups title="Not kept" total={reasons.length} items={reasons} />
    </>
  );
}

function Overview({ index, commonWords, lengths, crawl }: Corpus) {
  const totals = {
    documents: index.documents,
    'distinct terms': index.terms,
    tokens: index.tokens,
    'tokens a document': Math.round(index.averageLength),
    ...(crawl && { duplicates: crawl.outcomes.duplicate ?? 0, 'broken links': crawl.broken.total }),
  };
  const byLength = lengths
    .map((value, power) => ({ label: `${power && figure(2 ** power)}–${figure(2 ** (power + 1) - 1)}`, value }))
    .slice(lengths.findIndex(Boolean));
  const terms = index.commonTerms.map(({ df }, i) => ({ label: commonWords[i], value: df }));
  return (
    <div class="stack">
      <dl class="totals">
        {Object.entries(totals).map(([label, value]) => (
          <div class="card" key={label}>
            <dt>{label}</dt>
            <dd>{figure(value)}</dd>
          </div>
        ))}
      </dl>
      {crawl && (
        <div class="panels">
          <CrawlPanels {...crawl} />
        </div>
      )}
      <div class="pair">
        <Chart title="Common terms" about="documents with any form of the word" bars={terms} />
        <Chart title="Length" about="documents, by their tokens" bars={byLength} />
      </div>
    </div>
  );
}

export function CorpusView() {
  const { data, error } = useApi('corpus', {}, useStatus().versions.ranking);
  if (data) return <Overview {...data} />;
  return error ? <Problem>{error}</Problem> : <Waiting>Reading the collection…</Waiting>;
}
