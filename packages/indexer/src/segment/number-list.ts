import { withRoom } from './bytes.js';

/** A growing list of 32-bit numbers. It takes half the memory of an array, and the garbage collector need not read it. */
export class NumberList {
  private numbers: Uint32Array;

  /** It starts with `length` zeros. */
  constructor(public length = 0) {
    this.numbers = new Uint32Array(length);
  }

  at(index: number): number {
    return this.numbers[index];
  }

  push(value: number): void {
    if (this.length === this.numbers.length) this.numbers = withRoom(this.numbers, this.length + 1);
    this.numbers[this.length++] = value;
  }

  all(): Uint32Array {
    return this.numbers.subarray(0, this.length);
  }
}
