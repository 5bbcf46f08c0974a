import type { Comparison } from '@qrawl/experiments';
import { useState } from 'preact/hooks';
import { Link } from '../parts/link.js';
import { Swatch } from '../parts/rankers.js';
import { counted } from '../parts/wording.js';

const SHOWN_AT_FIRST = 50;

/** A topic's score, and its change from the baseline's. */
export function TopicScore({ comparison, system, place }: { comparison: Comparison; system: number; place: number }) {
  const [before, value] = [0, system].map((i) => comparison.systems[i].perTopic[comparison.measures[0]][place]);
  const change = Number((value - before).toFixed(3));
  return (
    <>
      {value.toFixed(3)}
      {system > 0 && (
        <span class={`change ${['loss', 'quiet', 'gain'][Math.sign(change) + 1]}`}>
          {change === 0 ? '=' : `${change > 0 ? '+' : '−'}${Math.abs(change).toFixed(3)}`}
        </span>
      )}
    </>
  );
}

/** Every topic, those on which the rankers differ most first. */
export function TopicTable({ comparison }: { comparison: Comparison }) {
  const { systems, topics, measures } = comparison;
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const spreads = topics.map((_, place) => {
    const values = systems.map(({ perTopic }) => perTopic[measures[0]][place]);
    return Math.max(...values) - Math.min(...values);
  });
  const order = [...topics.keys()].sort((a, b) => spreads[b] - spreads[a]);
  return (
    <>
      <div class="scroll">
        <table class="by-topic">
          <thead>
            <tr>
              <th scope="col">topic</th>
              {systems.map(({ name }, system) => (
                <th scope="col" key={system}>
                  <Swatch system={system} />
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {order.slice(0, shown).map((place) => (
              <tr key={topics[place].id}>
                <th scope="row">
                  <Link to={{ topic: topics[place].id }}>
                    <span class="quiet">{topics[place].id}</span> {topics[place].text}
                  </Link>
                </th>
                {systems.map((_, system) => (
                  <td key={system}>
                    <TopicScore {...{ comparison, system, place }} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown < topics.length && (
        <button type="button" onClick={() => setShown(topics.length)}>
          Show all {counted(topics.length, 'topic')}
        </button>
      )}
    </>
  );
}
