import { formatSpec, type Limit, parseSpec } from '@qrawl/ranking';
import { type Given, infoOf, mayChange, stepsOf } from './permitted.js';

/** A parameter that a request may change. */
export interface Control {
  step: string;
  name: string;
  value: string;
  default: number | string | boolean;
  limit: Limit;
  /** The ranker with another value is these two, with the value between them. */
  around: [before: string, after: string];
}

const MARK = '\0';

export function controlsOf(spec: string, given: Given): Control[] {
  const pipeline = parseSpec(spec.replaceAll(MARK, ''));
  return stepsOf(pipeline, given).flatMap((step) => {
    const info = infoOf(step, given);
    const typed = step.params;
    return Object.entries(info?.params ?? {})
      .filter(([name]) => mayChange(info, name))
      .map(([name, usual]): Control => {
        step.params = { ...typed, [name]: MARK };
        const [before, after] = formatSpec(pipeline).split(MARK);
        step.params = typed;
        const value = typed[name] ?? String(usual);
        return {
          step: step.name,
          name,
          value,
          default: usual,
          limit: info!.limits[name] ?? {},
          around: [before, after],
        };
      });
  });
}
