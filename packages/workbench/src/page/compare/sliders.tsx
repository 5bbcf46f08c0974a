import { useState } from 'preact/hooks';
import type { Control } from '../../rankers/controls.js';
import { useApi } from '../state/api.js';
import { useStatus } from '../state/status.js';

/** Where a parameter has no limit, its slider reaches this many times its default. */
const REACH = 4;

function rangeOf({ default: usual, limit }: Control): { min: number; max: number; step: number } {
  const { min, max, whole } = 'includes' in limit ? ({} as Exclude<Control['limit'], readonly string[]>) : limit;
  const reach = Math.max(1, REACH * Math.abs(Number(usual)));
  const [low, high] = [min ?? (Number(usual) < 0 ? -reach : 0), max ?? Math.max(min ?? 0, 0) + reach];
  const step = Math.max(whole ? 1 : 0, 10 ** Math.floor(Math.log10((high - low) / 100)) || 1e-9);
  // A slider's values are its least plus whole steps, so the least is made a round one.
  return { min: Number((Math.ceil(low / step - 1e-9) * step).toPrecision(12)), max: high, step };
}

interface SettingProps {
  control: Control;
  value: string;
  onSet(value: string): void;
}

function Setting({ control, value, onSet }: SettingProps) {
  const label = `${control.name} of ${control.step}`;
  const set = ({ currentTarget }: Event): void => {
    const { value } = currentTarget as HTMLInputElement;
    if (value !== '') onSet(/^[\w.+-]+$/.test(value) ? value : `"${value.replaceAll('"', '""')}"`);
  };
  if (typeof control.default !== 'number') {
    return (
      <select aria-label={label} value={value} onChange={set}>
        {('includes' in control.limit ? control.limit : ['true', 'false']).map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  return (
    <>
      <input type="range" aria-label={label} {...rangeOf(control)} value={value} onInput={set} />
      <input inputMode="decimal" aria-label={`${label}, exactly`} value={value} onChange={set} />
    </>
  );
}

export function Sliders({ ranker, onChange }: { ranker: string; onChange(ranker: string): void }) {
  const { data, isLoading } = useApi('controls', { ranker }, useStatus().versions.ranking);
  const controls = data?.controls ?? [];
  // The server's answer trails a moving slider, which must not jump back to it.
  const [moved, setMoved] = useState<{ place: number; value: string }>();
  return (
    <div class="sliders">
      {controls.map((control, place) => (
        <div class="setting" key={`${place} ${control.name}`}>
          <span title={`${control.name} of ${control.step}`}>
            {control.step !== controls[0].step && <span class="quiet">{control.step} </span>}
            {control.name}
          </span>
          <Setting
            control={control}
            value={isLoading && moved?.place === place ? moved.value : control.value}
            onSet={(value) => {
              setMoved({ place, value });
              onChange(control.around.join(value));
            }}
          />
        </div>
      ))}
    </div>
  );
}
