interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Makes a function of one item from one of many. The calls of one turn of the event loop go together, `size` at most. */
export function batched<Item, Result>(
  size: number,
  ask: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];

  async function send(): Promise<void> {
    const batch = waiting;
    waiting = [];
    if (batch.length === 0) return;
    try {
      for (const [i, result] of (await ask(batch.map(({ item }) => item))).entries()) batch[i].resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (waiting.length === size) void send();
      else if (waiting.length === 1) setImmediate(send);
    });
}
