import type { TopicProgress } from '../../jobs/judging.js';
import { Link } from '../parts/link.js';
import { RankerChips } from '../parts/rankers.js';
import { figure } from '../parts/wording.js';
import { go } from '../state/address.js';

interface Props {
  /** Undefined until they have been pooled. */
  topics?: TopicProgress[];
  chosen?: string;
  depth: string;
  judge: string;
  onJudge(name: string): void;
  onNewTopic(): void;
}

/** Gives the keys back to grading. */
function leaveField({ key, target }: KeyboardEvent): void {
  if ((key === 'Enter' || key === 'Escape') && target instanceof HTMLInputElement) target.blur();
}

export function Sidebar({ topics, chosen, depth, judge, onJudge, onNewTopic }: Props) {
  const total = (key: 'pooled' | 'judged'): number => topics!.reduce((sum, topic) => sum + topic[key], 0);
  return (
    <aside class="sidebar" onKeyUp={leaveField}>
      <div class="heading">
        <h2>Topics</h2>
        <span class="tally">
          {topics ? `${figure(total('judged'))} of ${figure(total('pooled'))} judged` : 'Pooling…'}
        </span>
        <button type="button" onClick={onNewTopic}>
          New topic
        </button>
      </div>
      <nav class="topics" aria-label="Topics">
        {topics?.map(({ id, text, pooled, judged }) => (
          <Link key={id} to={{ topic: id, doc: undefined }} aria-current={id === chosen}>
            <span class="words" title={text}>
              <span class="quiet">{id}</span> {text}
            </span>
            <span class={judged === pooled ? 'tally gain' : 'tally'}>
              {judged === pooled ? '✓' : `${judged}/${pooled}`}
            </span>
            <progress value={judged} max={pooled} aria-hidden="true" />
          </Link>
        ))}
      </nav>
      <div class="pooling">
        <h2>Pool</h2>
        <RankerChips />
        <label>
          Top hits of each
          <input
            type="number"
            min="1"
            max="1000"
            defaultValue={depth}
            key={depth}
            onChange={({ currentTarget }) => go({ depth: currentTarget.value || undefined })}
          />
        </label>
        <label>
          Your name
          <input maxLength={100} value={judge} onInput={({ currentTarget }) => onJudge(currentTarget.value)} />
        </label>
      </div>
    </aside>
  );
}
