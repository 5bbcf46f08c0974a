import { useLayoutEffect, useState } from 'preact/hooks';
import { go } from '../state/address.js';
import { useStatus, useSystems } from '../state/status.js';

const MOST_SYSTEMS = 8;

export const Swatch = ({ system }: { system: number }) => <i class={`swatch series-${system}`} />;

const FUSIONS = ['rrf(bm25, qld)', 'combsum(bm25, qld)'];

/** The starting rankers, a use of each built-in model and stage, and some fusions, each with its summary. */
function useOffered(): Map<string, string> {
  const { rankers, steps } = useStatus();
  const offered = new Map(rankers.map((spec) => [spec, '']));
  for (const { name, kind, summary } of steps) {
    if (kind !== 'fusion') offered.set(kind === 'stage' ? `bm25 | ${name}` : name, summary);
  }
  for (const spec of FUSIONS) offered.set(spec, '');
  return offered;
}

interface FieldProps {
  value: string;
  label: string;
  onChoose(spec: string): void;
}

/** A ranker may be typed, or picked from a menu. */
export function RankerField({ value, label, onChoose }: FieldProps) {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  function choose(spec: string): void {
    setTyped(value);
    if (spec.trim() !== '' && spec !== value) onChoose(spec.trim());
  }
  return (
    <span class="ranker-field">
      <input
        aria-label={label}
        placeholder={label}
        title={value}
        value={typed}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      <select aria-label={`${label}: pick one`} value="" onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="" hidden />
        {[...useOffered()].map(([spec, summary]) => (
          <option key={spec} value={spec} title={summary}>
            {spec}
          </option>
        ))}
      </select>
    </span>
  );
}

export function AddRanker() {
  const systems = useSystems();
  if (systems.length >= MOST_SYSTEMS) return null;
  return <RankerField value="" label="Add a ranker" onChoose={(spec) => go({ system: [...systems, spec] })} />;
}

export function RemoveRanker({ place }: { place: number }) {
  const systems = useSystems();
  if (systems.length === 1) return null;
  const remove = (): void => go({ system: systems.toSpliced(place, 1) });
  return (
    <button type="button" class="icon" aria-label={`Remove ${systems[place]}`} onClick={remove}>
      ×
    </button>
  );
}

export function RankerChips() {
  return (
    <div class="chips">
      {useSystems().map((spec, place) => (
        <span class="chip" key={place}>
          <Swatch system={place} />
          <code>{spec}</code>
          <RemoveRanker place={place} />
        </span>
      ))}
      <AddRanker />
    </div>
  );
}
