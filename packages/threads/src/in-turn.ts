/**
 * Has a thread finish each task before it starts the next. Tasks that arrive together would else advance in step from one
 * `await` to the next, so that all hold their memory at once and no result leaves until the last is done. A task that
 * waits for something outside the thread gives up its turn.
 */
export function inTurn<Task, Result>(work: (task: Task) => Promise<Result>): (task: Task) => Promise<Result> {
  let lastTurn: Promise<void> = Promise.resolve();
  return (task) => {
    const before = lastTurn;
    let endTurn!: () => void;
    lastTurn = new Promise((resolve) => {
      endTurn = resolve;
    });
    return before.then(async () => {
      const waiting = setImmediate(endTurn);
      try {
        return await work(task);
      } finally {
        clearImmediate(waiting);
        endTurn();
      }
    });
  };
}
