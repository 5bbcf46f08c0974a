import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';
import { findBrowser } from './installed.js';

/** No browser can be had on this machine. */
export class NoBrowser extends Error {
  override name = 'NoBrowser';
}

/** A judgment: several times what a heavy app needs. A page that takes more crashes its own tab. */
const HEAP_MEGABYTES = 1024;

/**
 * The browser is cut off from the network, and talks to qrawl through a pipe. So whatever a tab does not hand to qrawl,
 * such as the browser's own updates, a prefetch or a WebSocket, reaches nothing.
 */
const OFFLINE = [
  // This holds for IP addresses too.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  // WebRTC's UDP does not go through the resolver. Chrome and its headless shell name the switch differently.
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

/** Starts the installed browser with a new profile. It ends by itself when its pipe closes, however qrawl ends. */
export async function launchBrowser(): Promise<Playwright.Browser> {
  const executablePath = findBrowser();
  if (executablePath === undefined) throw new NoBrowser('no browser is installed');
  // An import would first read all of its code for the names of its exports.
  const { chromium }: typeof Playwright = createRequire(import.meta.url)('playwright-core');
  try {
    return await chromium.launch({
      executablePath,
      // Chromium refuses to start its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0,
      args: [...OFFLINE, '--disable-gpu', `--js-flags=--max-old-space-size=${HEAP_MEGABYTES}`],
      // Signals belong to the program that crawls.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    const why = /sandbox(ing failed|!)/i.test(String(cause)) ? 'cannot start its sandbox here' : 'does not start';
    throw new NoBrowser(`${executablePath} ${why}`, { cause });
  }
}
