/** Work under way, at most `most` pieces, whose results are taken in the order in which it began. */
export class Ahead<Result> {
  private readonly started: Promise<Result>[] = [];

  constructor(private readonly most: number) {}

  /** Gives the work that is now due. */
  add(work: Promise<Result>): Promise<Result>[] {
    // A failure is thrown in its turn.
    work.catch(() => {});
    return this.started.splice(0, this.started.push(work) - this.most);
  }

  rest(): Promise<Result>[] {
    return this.started.splice(0);
  }
}
