import { addContext } from './context.js';
import { type Features, featureAdder } from './features.js';
import { predict, type Tree } from './forest.js';
import { addMarkup } from './markup.js';
import type { Survey } from './survey.js';
import { addWording } from './wording.js';

/** The first forest judges each block among neighbours that look like prose; the second, among the first's verdicts. */
export interface Model {
  first: Tree[];
  second: Tree[];
}

export function firstFeatures(survey: Survey): Features {
  const features: Features = new Map();
  const add = featureAdder(features, survey.blocks.length);
  addWording(survey, add);
  addContext(survey, addMarkup(survey, add), add);
  return features;
}

export function secondFeatures(survey: Survey, first: Features, belief: Float32Array): Features {
  const features = new Map(first);
  addContext(survey, belief, featureAdder(features, survey.blocks.length));
  return features;
}

/** The probability that each block is main text. */
export function beliefs(survey: Survey, model: Model): Float32Array {
  const count = survey.blocks.length;
  const features = firstFeatures(survey);
  return predict(model.second, secondFeatures(survey, features, predict(model.first, features, count)), count);
}
