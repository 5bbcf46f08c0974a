import { availableParallelism } from 'node:os';
import type { Browser } from 'playwright-core';
import { createSlots, type Slot } from '../fetch/slots.js';
import type { Outcome } from '../outcome.js';
import { originOf } from '../urls/normalize.js';
import { launchBrowser, NoBrowser } from './launch.js';
import { type Missing, NotRendered, PageLoad, type PageSource } from './page-load.js';
import { createResourceLoader, type ResourceContext } from './resources.js';
import { CRASHED, type RenderLimits, Tab } from './tab.js';

// These are judgments.
/** Each tab is a process, and spends part of its time waiting for requests. */
const MOST_TABS = Math.min(8, 2 * availableParallelism());
/** A site's pace leaves little for more tabs to do, and each takes about a second to open. */
const TABS_PER_ORIGIN = Math.min(MOST_TABS, availableParallelism());
/** A new tab costs as much as several pages, and frees all that the old one has gathered. */
const PAGES_PER_TAB = 100;

/** A page's HTML and what it had to do without, or why there is none. */
export type Rendering = { html: Uint8Array; missing: Missing[] } | { outcome: Outcome };

/** A tab serves one origin, so no site shares a process or a profile with another. */
interface Lease {
  tab: Tab;
  origin: string;
  pages: number;
}

/** Owns the browser, which starts with the first page and again if it dies. */
export class Renderer {
  readonly #context: ResourceContext & RenderLimits;
  readonly #loadResource: ReturnType<typeof createResourceLoader>;
  readonly #newSlot = createSlots(MOST_TABS);
  readonly #slotsByOrigin = new Map<string, () => Slot>();
  /** The one that has waited longest comes first. */
  #idle: Lease[] = [];
  #busy = 0;
  #browser: Promise<Browser> | undefined;

  constructor(context: ResourceContext & RenderLimits) {
    this.#context = context;
    this.#loadResource = createResourceLoader(context);
  }

  async #launch(): Promise<Browser> {
    const browser = await launchBrowser();
    return browser.on('disconnected', () => {
      this.#browser = undefined;
      this.#idle = [];
    });
  }

  async #lease(origin: string): Promise<Lease> {
    const at = this.#idle.findIndex((lease) => lease.origin === origin);
    if (at >= 0) return this.#idle.splice(at, 1)[0];
    if (this.#idle.length + this.#busy > MOST_TABS) await this.#idle.shift()?.tab.close();
    this.#context.signal.throwIfAborted();
    this.#browser ??= this.#launch();
    const browser = await this.#browser;
    const tab = await Tab.open(browser).catch(() => Promise.reject(new NotRendered(CRASHED)));
    return { tab, origin, pages: 0 };
  }

  async #renderOnce(source: PageSource): Promise<Rendering> {
    let lease: Lease | undefined;
    try {
      lease = await this.#lease(originOf(source.url));
      const load = new PageLoad(source, this.#loadResource);
      const html = await lease.tab.render(load, this.#context);
      if (++lease.pages < PAGES_PER_TAB) this.#idle.push(lease);
      else await lease.tab.close();
      return { html, missing: load.missing };
    } catch (error) {
      await lease?.tab.close();
      this.#context.signal.throwIfAborted();
      if (error instanceof NoBrowser) return { outcome: { kind: 'unrendered', reason: error.message } };
      if (error instanceof NotRendered) return { outcome: error.outcome };
      throw error;
    }
  }

  /** It throws `HostUnavailable` if the page's own host is away. */
  async render(source: PageSource): Promise<Rendering> {
    const origin = originOf(source.url);
    if (!this.#slotsByOrigin.has(origin)) this.#slotsByOrigin.set(origin, createSlots(TABS_PER_ORIGIN));
    const slots = [this.#slotsByOrigin.get(origin)!(), this.#newSlot()];
    for (const slot of slots) await slot.hold();
    this.#busy++;
    try {
      const rendering = await this.#renderOnce(source);
      // Another page may have brought the browser down.
      const hasCrashed = 'outcome' in rendering && rendering.outcome === CRASHED;
      return hasCrashed ? await this.#renderOnce(source) : rendering;
    } finally {
      this.#busy--;
      for (const slot of slots) slot.release();
    }
  }

  async close(): Promise<void> {
    const browser = await this.#browser?.catch(() => undefined);
    await browser?.close();
  }
}
