export const figure = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** With a true minus. Fusion's scores are small, and need more places than a model's. */
export const score = (value: number, largest = value): string =>
  value.toFixed(Math.abs(largest) < 0.1 ? 4 : 3).replace('-', '−');

export const withoutScheme = (id: string): string => id.replace(/^https?:\/\//, '');
