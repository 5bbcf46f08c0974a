// The comparison table as words, from which every format but CSV and JSON is set.
import { counted } from '@qrawl/errors';
import { type Change, fixed, type Interval } from '@qrawl/evaluation';
import type { ComparedSystem, Comparison } from './comparison.js';

/** One system on one measure. */
export interface TableRow {
  system: ComparedSystem;
  mean: number;
  interval?: Interval;
  change?: Change;
  isBest: boolean;
  /** One for each of `tableHeadings`, after the measure's. */
  cells: string[];
}

export interface TableGroup {
  measure: string;
  judgedOnly: boolean;
  label: string;
  rows: TableRow[];
}

export const score = (value: number): string => fixed(value, 4);

export function signed(value: number): string {
  const size = score(Math.abs(value));
  return value === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

export const pValue = (p: number): string => (p < 0.0001 ? '<0.0001' : score(p));
const confidence = (alpha: number): string => `${Number((100 - 100 * alpha).toPrecision(10))}%`;

export function tableHeadings({ alpha }: Comparison): string[] {
  const interval = `${confidence(alpha)} CI`;
  return ['measure', 'system', 'mean', '±', 'change', interval, 'win/tie/loss', 'p', 'judged@10', 'ms/query'];
}

function changeCells(change?: Change): string[] {
  if (!change) return ['', '', '', ''];
  const { difference, interval, wins, ties, losses, adjustedP, significant } = change;
  return [
    signed(difference),
    interval ? `[${interval.map(signed).join(', ')}]` : '',
    `${wins}/${ties}/${losses}`,
    `${pValue(adjustedP)}${significant ? '*' : ''}`,
  ];
}

function groupOf({ systems, measures }: Comparison, measure: string, judgedOnly: boolean): TableGroup {
  const results = systems.map((system) => (judgedOnly ? system.judgedOnly! : system));
  const means = results.map(({ scores }) => scores[measure]);
  const isFirst = !judgedOnly && measure === measures[0];
  const rows = systems.map((system, i): TableRow => {
    const [mean, interval, change] = [means[i], results[i].intervals[measure], results[i].changes?.[measure]];
    const cells = [
      `${system.name}${system.fitted ? ' (fitted)' : ''}`,
      score(mean),
      interval ? score(interval[1] - mean) : '',
      ...changeCells(change),
      isFirst ? system.judged.toFixed(2) : '',
      (isFirst && system.msPerQuery?.toFixed(2)) || '',
    ];
    const isBest = mean === Math.max(...means) && mean > Math.min(...means);
    return { system, mean, interval, change, isBest, cells };
  });
  return { measure, judgedOnly, label: judgedOnly ? `${measure} (judged only)` : measure, rows };
}

export function tableGroups(comparison: Comparison): TableGroup[] {
  return (comparison.unequalDepth ? [false, true] : [false]).flatMap((judgedOnly) =>
    comparison.measures.map((measure) => groupOf(comparison, measure, judgedOnly)),
  );
}

/** How to read the table. */
export function tableCaption({ systems, topics, test, alpha, permutations, seed }: Comparison): string {
  const means = `Means over ${counted(topics.length, 'topic')}, ± their ${confidence(alpha)} confidence interval.`;
  if (systems.length === 1) return means;
  const method =
    test === 't' ? 'paired t-test' : `randomisation test (${counted(permutations, 'permutation')}, seed ${seed})`;
  const correction = systems.length > 2 ? `, Holm-corrected for ${systems.length - 1} comparisons on each measure` : '';
  return `${means} Changes are from ${systems[0].name}. p is from a two-sided ${method}${correction}; * marks p < ${alpha}.`;
}
