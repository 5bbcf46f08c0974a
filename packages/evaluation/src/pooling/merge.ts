import { unknownName } from '@qrawl/errors';
import { mean } from '../measures/arithmetic.js';
import type { Qrels } from '../run.js';

const RULES = {
  highest: (grades: number[]): number => Math.max(...grades),
  lowest: (grades: number[]): number => Math.min(...grades),
  mean: (grades: number[]): number => Math.round(mean(grades)),
  first: (grades: number[]): number => grades[0],
};

/** Which grade stands where judges differ. `mean` rounds halves up. */
export type MergeRule = keyof typeof RULES;

export interface Disagreement {
  topic: string;
  document: string;
  /** One for each judge; null from one who gave none. */
  grades: (number | null)[];
  merged: number;
}

/** Joins several judges' grades. A negative grade is no judgment, so any other replaces it. */
export function mergeQrels(
  judges: readonly Qrels[],
  rule: MergeRule = 'highest',
): { qrels: Qrels; disagreements: Disagreement[] } {
  if (!Object.hasOwn(RULES, rule)) throw unknownName('rule', rule, Object.keys(RULES));
  const qrels: Qrels = new Map();
  const disagreements: Disagreement[] = [];
  for (const topic of new Set(judges.flatMap((judge) => [...judge.keys()]))) {
    const lists = judges.map((judge) => judge.get(topic));
    const documents = new Map(lists.flatMap((list) => [...(list ?? [])]));
    for (const document of documents.keys()) {
      const grades = lists.map((list) => list?.get(document) ?? -1).map((grade) => (grade < 0 ? null : grade));
      const given = grades.filter((grade) => grade !== null);
      if (given.length === 0) continue;
      const merged = RULES[rule](given);
      documents.set(document, merged);
      if (new Set(given).size > 1) disagreements.push({ topic, document, grades, merged });
    }
    qrels.set(topic, documents);
  }
  return { qrels, disagreements };
}
