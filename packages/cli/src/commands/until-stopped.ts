/** For a command that runs until it is told to stop. A second signal of the same kind ends the process at once. */
export function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, resolve);
  });
}
