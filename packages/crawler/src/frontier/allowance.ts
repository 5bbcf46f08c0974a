import type { Tables } from '../store/tables.js';
import type { Budget } from './frontier.js';

const ALL_HOSTS = '';

/** Keeps a crawl within its budget. A share is reserved while a URL is visited, and spent only if it was requested. */
export class Allowance {
  readonly #tables: Tables;
  readonly #budget: Budget;
  readonly #reserved = new Map<string, number>();

  constructor(tables: Tables, budget: Budget) {
    this.#tables = tables;
    this.#budget = budget;
  }

  #isBelow(key: string, limit: number | undefined): boolean {
    return (
      limit === undefined || (this.#tables.get<number>('tried', key) ?? 0) + (this.#reserved.get(key) ?? 0) < limit
    );
  }

  hasRoom(host: string): boolean {
    return this.#isBelow(ALL_HOSTS, this.#budget.maxPages) && this.#isBelow(host, this.#budget.maxPagesPerHost);
  }

  reserve(host: string): void {
    for (const key of [ALL_HOSTS, host]) this.#reserved.set(key, (this.#reserved.get(key) ?? 0) + 1);
  }

  end(host: string, isSpent: boolean): void {
    for (const key of [ALL_HOSTS, host]) {
      this.#reserved.set(key, this.#reserved.get(key)! - 1);
      if (isSpent) this.#tables.put('tried', key, (this.#tables.get<number>('tried', key) ?? 0) + 1);
    }
  }
}

export function hasTriedAny(tables: Tables): boolean {
  return tables.get('tried', ALL_HOSTS) !== undefined;
}
