import { InputError } from '@qrawl/errors';
import { compareIds, type Hits, type PackedHits, type ScoredDocument } from './run.js';

/** The grade of a retrieved document that the qrels do not list. */
export const UNPOOLED = -1;
/** The grade of a retrieved document that the qrels list with a negative grade. */
export const POOLED_UNJUDGED = -2;

/** All that a measure may know of one topic. */
export interface JudgedRanking {
  /** The grade of each retrieved document, best rank first. */
  grades: readonly number[];
  /** The grades of all the topic's judged documents, retrieved or not, highest first. */
  judged: readonly number[];
  /** The least grade that counts as relevant. */
  level: number;
  /** How many relevant documents there are, retrieved or not. */
  relevant: number;
  /** The ranks, from 1, of the relevant documents retrieved. */
  ranks: readonly number[];
}

type Judgments = ReadonlyMap<string, number>;

interface GradedHits {
  scores: ArrayLike<number>;
  grades: number[];
  compareAt(a: number, b: number): number;
}

const rankedGrade = (grade: number): number => (grade < 0 ? POOLED_UNJUDGED : grade);

function gradePacked(hits: PackedHits, judgments: Judgments): GradedHits {
  const grades = new Array<number>(hits.scores.length).fill(UNPOOLED);
  for (const [id, grade] of judgments) {
    const position = hits.positionOf(id);
    if (position >= 0) grades[position] = rankedGrade(grade);
  }
  return { scores: hits.scores, grades, compareAt: (a, b) => hits.compareAt(a, b) };
}

function gradeList(topic: string, hits: readonly ScoredDocument[], judgments: Judgments): GradedHits {
  const credited = new Set<string>();
  const grades = hits.map(({ id, score }) => {
    if (Number.isNaN(score)) throw new InputError(`Topic ${topic} gives document ${id} a score that is not a number.`);
    const grade = judgments.get(id);
    if (grade === undefined) return UNPOOLED;
    if (credited.has(id)) throw new InputError(`Topic ${topic} lists document ${id} twice.`);
    credited.add(id);
    return rankedGrade(grade);
  });
  return { scores: hits.map((hit) => hit.score), grades, compareAt: (a, b) => compareIds(hits[a].id, hits[b].id) };
}

function isDescending(scores: ArrayLike<number>): boolean {
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[i - 1]) return false;
  return true;
}

function sortByScore(hits: GradedHits): GradedHits {
  const { scores, grades, compareAt } = hits;
  if (isDescending(scores)) return hits;
  const order = grades.map((_, position) => position).sort((a, b) => scores[b] - scores[a] || 0);
  return {
    scores: order.map((position) => scores[position]),
    grades: order.map((position) => grades[position]),
    compareAt: (a, b) => compareAt(order[a], order[b]),
  };
}

/** Only a tie between different grades can change a measure, so the ids of other ties are never looked at. */
function breakTies({ scores, grades, compareAt }: GradedHits): number[] {
  for (let start = 0, end = 1; start < grades.length; start = end++) {
    let isMixed = false;
    for (; end < grades.length && scores[end] === scores[start]; end++) isMixed ||= grades[end] !== grades[start];
    if (!isMixed) continue;
    const tied = grades.slice(start, end);
    const order = tied.map((_, i) => i).sort((a, b) => compareAt(start + b, start + a));
    for (let i = 0; i < order.length; i++) grades[start + i] = tied[order[i]];
  }
  return grades;
}

/** The grades of a topic's hits in trec_eval's order: by score, then by id descending as bytes. */
export function rankGrades(topic: string, hits: Hits, judgments: Judgments): number[] {
  return breakTies(sortByScore('scores' in hits ? gradePacked(hits, judgments) : gradeList(topic, hits, judgments)));
}

export function judgeRanking(grades: readonly number[], judgments: Judgments, level: number): JudgedRanking {
  const judged = [...judgments.values()].filter((grade) => grade >= 0).sort((a, b) => b - a);
  const ranks: number[] = [];
  for (let i = 0; i < grades.length; i++) if (grades[i] >= level) ranks.push(i + 1);
  return { grades, judged, level, relevant: judged.findLastIndex((grade) => grade >= level) + 1, ranks };
}
