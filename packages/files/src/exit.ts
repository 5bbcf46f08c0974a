const pending = new Set<() => void>();

/** Does all the pending clean-up, newest first. A program calls it before it lets a signal end the process. */
export function cleanUpNow(): void {
  for (const cleanUp of [...pending].reverse()) {
    try {
      cleanUp();
    } catch {
      // What stays is swept later, as after a kill.
    }
  }
}

/** Has `cleanUp` run if the process exits. Returns the function that calls this off. */
export function cleanUpAtExit(cleanUp: () => void): () => void {
  if (pending.add(cleanUp).size === 1) process.on('exit', cleanUpNow);
  return () => {
    if (pending.delete(cleanUp) && pending.size === 0) process.off('exit', cleanUpNow);
  };
}
