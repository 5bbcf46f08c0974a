import type { HeldOutScores, LearningFiles } from '../validation/cross-validation.js';
import type { Axis } from './grid.js';

export interface Setting {
  ranker: string;
  /** By the axis's name. */
  params: Record<string, string | number>;
}

export interface TuningResult extends HeldOutScores {
  /** The grid, as it was given. */
  spec: string;
  topics: number;
  /** The best on all the topics: the setting to use on new ones. */
  best: Setting;
  /** What was chosen without each fold, and its score on that fold. */
  folds: (Setting & { topics: number; heldOut: number })[];
  axes: Axis[];
  /** Every setting's mean over all the topics. The highest of these flatters its setting. */
  grid: { params: Setting['params']; mean: number }[];
}

export type Tuning = TuningResult & LearningFiles;
