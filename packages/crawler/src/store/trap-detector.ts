import { type Counter, countAfter, countersOf, SESSION_COPY_WEIGHT, type Verdict, verdictOf } from '../traps/counts.js';
import type { Features } from '../traps/features.js';
import { judgeNovelty, Novelty } from '../traps/novelty.js';
import { SeenHashes } from '../traps/seen-hashes.js';
import { withoutTokens } from '../urls/families.js';
import { addressOf, hostOf } from '../urls/normalize.js';
import type { Tables } from './tables.js';

/** What a URL's record holds for the trap rules. */
export interface TrapRecord {
  url: string;
  parent?: string;
  /** The best novelty among the pages that link to it. It has none once a fresh page does. */
  suspicion?: Novelty;
  /** That of its own page, unless the page was fresh. */
  novelty?: Novelty;
  /** The hash of the text that its page repeats. */
  repeatedText?: number;
  /** It was sent to the back of the queue, or lies below a URL that was. */
  isDeferred?: boolean;
}

/** How far up a page's ancestors get credit for it. A judgment: deeper than the folder trees that people make. */
const CREDITED_ANCESTORS = 12;

/** Applies the trap rules to a crawl. The counts are stored, and what the pages said is remembered for one run. */
export class TrapDetector {
  readonly #tables: Tables;
  readonly #seen = new SeenHashes();

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  #parentOf({ parent }: TrapRecord): TrapRecord | undefined {
    return parent === undefined ? undefined : this.#tables.get<TrapRecord>('urls', parent);
  }

  #countOf = ({ key }: Counter): number => this.#tables.get<number>('families', key) ?? 0;

  /** The counters of a page and of the suspect pages that led to it: an empty index is no trap if it leads to content. */
  #countersOnPath(record: TrapRecord, page: Novelty): Counter[] {
    const counters = new Map<string, Counter>();
    let step: TrapRecord | undefined = record;
    for (let height = 0; step?.suspicion && height <= CREDITED_ANCESTORS; height++) {
      const parent = this.#parentOf(step);
      for (const counter of countersOf(step.url, step.suspicion, parent?.repeatedText)) {
        if (height === 0 || page < counter.counts) counters.set(counter.key, counter);
      }
      step = page < (parent?.suspicion ?? Novelty.fresh) ? parent : undefined;
    }
    return [...counters.values()];
  }

  #count(record: TrapRecord, page: Novelty, weight: number): void {
    for (const counter of this.#countersOnPath(record, page)) {
      const before = this.#countOf(counter);
      const after = countAfter(counter, before, page, weight);
      if (after !== before) this.#tables.put('families', counter.key, after);
    }
  }

  /** Counts a page, and marks its record with what the page added. `isCopy` if another URL has the same document. */
  notePage(record: TrapRecord, features: Features, isCopy: boolean): void {
    const { novelty, repeatedText } = judgeNovelty(this.#seen, hostOf(record.url), features);
    Object.assign(record, { novelty: novelty || undefined, repeatedText });
    const address = addressOf(record.url);
    this.#count(record, novelty, isCopy && withoutTokens(address) !== address ? SESSION_COPY_WEIGHT : 1);
  }

  /** Counts a file that is not read, such as a download. It may well be new. */
  noteFile(record: TrapRecord): void {
    this.#count(record, Novelty.varied, 1);
  }

  /** Such a URL is not deferred again, or a wide tree of folders would be set aside before any leaf was seen. */
  liesBelowDeferred(record: TrapRecord): boolean {
    const parent = record.suspicion ? this.#parentOf(record) : undefined;
    return Boolean(parent?.isDeferred && record.url.startsWith(parent.url));
  }

  /** What to do with a URL whose turn has come. */
  judge(record: TrapRecord): Verdict {
    const counters = countersOf(record.url, record.suspicion ?? Novelty.fresh, this.#parentOf(record)?.repeatedText);
    const verdict = verdictOf(counters, this.#countOf);
    return verdict === 'defer' && this.liesBelowDeferred(record) ? 'fetch' : verdict;
  }
}
