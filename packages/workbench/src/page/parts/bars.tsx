import type { Share } from '@qrawl/ranking';
import type { ComponentChildren } from 'preact';
import { score } from './wording.js';

export interface Bar {
  label: string;
  value: number;
  detail?: ComponentChildren;
}

interface Props {
  bars: readonly Bar[];
  /** Bars shown elsewhere, whose scale these share. */
  among?: readonly Bar[];
  format(value: number, largest: number): string;
}

/** A bar for each value, on one scale. */
export function Bars({ bars, among = bars, format }: Props) {
  const longest = Math.max(...among.map(({ value }) => Math.abs(value))) || 1;
  return (
    <ul class="bars">
      {bars.map(({ label, value, detail }) => (
        <li key={label}>
          <span class="label" title={label}>
            {label}
          </span>
          <span class="track">
            {value !== 0 && (
              <i class={value < 0 ? 'negative' : ''} style={{ width: `${(100 * Math.abs(value)) / longest}%` }} />
            )}
          </span>
          <span class="value">{format(value, longest)}</span>
          <span class="detail">{detail}</span>
        </li>
      ))}
    </ul>
  );
}

/** Each term's and stage's share of a score. */
export function Breakdown({ shares = [], among }: { shares?: readonly Share[] } & Pick<Props, 'among'>) {
  return (
    <div class="breakdown">
      <Bars bars={shares.toSorted((a, b) => b.value - a.value)} among={among} format={score} />
    </div>
  );
}
