type Vector = Float32Array | Float64Array;

/** The dot product of `a` with as many numbers of `b`, from `start`. Four sums at once keep the processor busy. */
export function dot(a: Vector, b: Vector, start = 0): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (const whole = a.length - 3; i < whole; i += 4) {
    first += a[i] * b[start + i];
    second += a[i + 1] * b[start + i + 1];
    third += a[i + 2] * b[start + i + 2];
    fourth += a[i + 3] * b[start + i + 3];
  }
  for (; i < a.length; i++) first += a[i] * b[start + i];
  return first + second + third + fourth;
}

/** Adds `factor` times the numbers of `source`, from `start`, to `target`. */
export function addScaled(target: Vector, factor: number, source: Vector, start = 0): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[start + i];
}

/** Scales a vector to length 1 in place, unless it is all zeros. Returns the length that it had. */
export function normalize(vector: Vector): number {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return length;
}

/** The cosine of `a` with other vectors of its size, each read in one pass. It is 0 where either is all zeros. */
export function cosine(a: Float32Array): (b: Float32Array) => number {
  const ownSquares = dot(a, a);
  return (b) => {
    let product = 0;
    let squares = 0;
    for (let i = 0; i < a.length; i++) {
      product += a[i] * b[i];
      squares += b[i] * b[i];
    }
    return product === 0 ? 0 : product / Math.sqrt(ownSquares * squares);
  };
}
