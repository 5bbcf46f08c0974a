import type { LtrModel } from '@qrawl/ranking';
import type { HeldOutScores, LearningFiles, LearningOptions } from '../validation/cross-validation.js';

export interface TrainOptions extends LearningOptions {
  /** The ranker whose hits are reranked, which is a feature too. Default `bm25`. */
  first?: string;
  /** How many of its hits are reranked. Default 100. */
  depth?: number;
  /** Where to write the model. Default: the collection's `models/`. */
  output?: string;
  /** Where to write the features in LETOR format. */
  letor?: string;
}

export interface TrainingResult extends HeldOutScores {
  topics: number;
  /** The weights learned on all the topics. `alone` is the score from reranking by that feature only. */
  features: { ranker: string; weight: number; alone: number }[];
  /** The weights learned without each fold, and their score on that fold. */
  folds: { weights: number[]; topics: number; heldOut: number }[];
}

export interface Training extends TrainingResult, LearningFiles {
  model: LtrModel;
  modelFile?: string;
}
