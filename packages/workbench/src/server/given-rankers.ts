import { plainError } from '@qrawl/errors';
import { formatSpec, parseSpec, type RankerInfo } from '@qrawl/ranking';
import type { Loaded } from '../jobs/loading.js';
import type { Given } from '../rankers/permitted.js';
import { stampOf } from '../rankers/stamp.js';
import type { LiveIndex } from './live-index.js';

/** The command line's rankers, whose files are read again when they have been saved. */
export class GivenRankers implements Given {
  readonly specs: string[];
  userSteps: RankerInfo[] = [];
  /** Of their files, when they were last read. */
  stamp = '';
  /** Why they could not be read then. */
  problem: string | undefined;
  readonly #live: LiveIndex;
  #files: string[] = [];
  #reloading: Promise<void> | undefined;

  constructor(live: LiveIndex, specs: readonly string[]) {
    this.#live = live;
    this.specs = [...new Set(specs.map((spec) => formatSpec(parseSpec(spec))))];
  }

  /** With `isFirst` it has no time limit, as a ranker may have to train or to embed the documents. */
  async load(isFirst = false): Promise<void> {
    if (this.specs.length === 0) return;
    const job = { name: 'loadGiven', request: { specs: this.specs } } as const;
    const loaded: Loaded = JSON.parse(
      await this.#live.use(({ long }) => long.run(job, undefined, isFirst ? Infinity : undefined)),
    );
    if (String(loaded.files) !== String(this.#files)) this.stamp = stampOf(loaded.files);
    this.userSteps = loaded.userSteps;
    this.#files = loaded.files;
    this.problem = undefined;
  }

  /** Resolves when what is known of them is up to date. */
  refresh(): Promise<void> | undefined {
    const stamp = stampOf(this.#files);
    if (stamp === this.stamp || this.#reloading) return this.#reloading;
    this.stamp = stamp;
    this.#reloading = this.load()
      .catch((thrown) => {
        this.problem = plainError(thrown).message;
      })
      .finally(() => (this.#reloading = undefined));
    return this.#reloading;
  }
}
