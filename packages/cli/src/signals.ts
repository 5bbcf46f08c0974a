import { cleanUpNow } from '@qrawl/files';

/** A ranker's own file, or an experiment, which may name one. */
const USER_CODE = /\.([cm]?[jt]s|ya?ml)\b/;

/**
 * Has Ctrl-C and the like clear drafts and views before they end the process. A handler never gets its turn in an
 * endless loop, so a call that may run the user's code has none, and leaves its files for the next command to clear.
 */
export function cleanUpOnSignals(args: string[]): void {
  if (args.some((arg) => USER_CODE.test(arg))) return;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, function end() {
      // A command that listens too stops in its own way.
      if (process.listenerCount(signal) > 1) return;
      cleanUpNow();
      process.off(signal, end).kill(process.pid, signal);
    });
  }
}
