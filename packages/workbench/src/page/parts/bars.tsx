import type { Share } from '@qrawl/ranking';
import type { ComponentChildren } from 'preact';
import { score } from './wording.js';

export interface Bar {
  label: string;
  value: number;
  detail?: ComponentChildren;
}

/** A bar for each value, on one scale. */
export function Bars({ bars, format }: { bars: readonly Bar[]; format(value: number, largest: number): string }) {
  const longest = Math.max(...bars.map(({ value }) => Math.abs(value))) || 1;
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
export function Breakdown({ shares = [] }: { shares?: readonly Share[] }) {
  return (
    <div class="breakdown">
      <Bars bars={shares.toSorted((a, b) => b.value - a.value)} format={score} />
    </div>
  );
}
