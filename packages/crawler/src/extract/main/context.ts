import type { Box } from '../outline.js';
import type { AddFeature } from './features.js';
import type { Survey } from './survey.js';
import { holds, Totals, weightedLength } from './totals.js';

/** Each block is described by the smallest elements around it that hold at least this many blocks. */
const GROUP_SIZES = [2, 6, 24];

/** Features of each block's surroundings, given how far each block is so far believed to be main text. */
export function addContext(survey: Survey, belief: Float32Array, add: AddFeature): void {
  const { blocks, boxes, length, linked, headline } = survey;
  const count = blocks.length;
  const mass = weightedLength(blocks, belief);
  const images = new Totals(new Float64Array(count).map((_, block) => blocks[block].images));
  const all = mass.all + 1;
  const densityBetween = (first: number, end: number) => {
    const [from, to] = [Math.max(0, first), Math.min(count, end)];
    return mass.between(from, to) / (length.between(from, to) + 1);
  };

  add('belief', (block) => belief[block]);
  add('belief before', (block) => (block > 0 ? belief[block - 1] : 0));
  add('belief after', (block) => (block + 1 < count ? belief[block + 1] : 0));
  add('belief in 4 before', (block) => densityBetween(block - 4, block));
  add('belief in 4 after', (block) => densityBetween(block + 1, block + 5));
  add('share before', (block) => mass.between(0, block) / all);
  add('share after', (block) => mass.between(block + 1, count) / all);
  add('blocks after headline', (block) => (headline < 0 ? 20 : block - headline));
  add('belief since headline', (block) => (block > headline ? densityBetween(headline + 1, block + 1) : -1));
  add('page mass', () => mass.all);

  for (const size of GROUP_SIZES) {
    const group = nearest(survey, (box) => box.end - box.first >= size);
    add(`group of ${size}: belief`, (block) => mass.in(group[block]) / length.in(group[block]));
    add(`group of ${size}: share`, (block) => mass.in(group[block]) / all);
    add(`group of ${size}: linked`, (block) => linked.in(group[block]) / length.in(group[block]));
    add(`group of ${size}: mean length`, (block) => length.in(group[block]) / (group[block].end - group[block].first));
    add(`group of ${size}: images`, (block) => images.in(group[block]) / (group[block].end - group[block].first));
  }

  const withHeadline = nearest(survey, (box) => holds(box, headline));
  add('with headline: share', (block) => mass.in(withHeadline[block]) / all);
  add('with headline: belief', (block) => mass.in(withHeadline[block]) / length.in(withHeadline[block]));

  const kinds = kindsOf(survey);
  const kindCount = new Float32Array(boxes.length);
  const kindMass = new Float32Array(boxes.length);
  const kindLength = new Float32Array(boxes.length);
  for (let block = 0; block < count; block++) {
    kindCount[kinds[block]]++;
    kindMass[kinds[block]] += mass.between(block, block + 1);
    kindLength[kinds[block]] += blocks[block].text.length;
  }
  add('kind: count', (block) => kindCount[kinds[block]]);
  add('kind: share', (block) => kindMass[kinds[block]] / all);
  add('kind: belief', (block) => kindMass[kinds[block]] / kindLength[kinds[block]]);
  add('kind: mean length', (block) => kindLength[kinds[block]] / kindCount[kinds[block]]);

  // The core is the element that best trades the text it takes in against the clutter that comes with it.
  const gain = (box: Box) => mass.in(box) - 0.5 * (length.in(box) - mass.in(box));
  const core = boxes.reduce((best, box) => (gain(box) >= gain(best) ? box : best));
  const withCore = nearest(survey, (box) => box.first <= core.first && box.end >= core.end);
  add('in core', (block) => holds(core, block));
  add('core: share', () => mass.in(core) / all);
  add('core: belief', () => mass.in(core) / length.in(core));
  add('with core: belief', (block) => mass.in(withCore[block]) / length.in(withCore[block]));
  add('blocks past core', (block) => (block < core.first ? block - core.first : Math.max(0, block + 1 - core.end)));

  // The stem is the element whose own paragraphs hold the most text.
  const direct = new Float32Array(boxes.length);
  const parentOf = nearest(survey, (box) => box.end - box.first >= 2);
  for (let block = 0; block < count; block++) direct[parentOf[block].index] += mass.between(block, block + 1);
  const stem = boxes.reduce((best, box) => (direct[box.index] > direct[best.index] ? box : best));
  const steps = new Int32Array(boxes.length).fill(-1);
  for (let index = stem.index; index < boxes.length && boxes[index].first < stem.end; index++) {
    steps[index] = index === stem.index ? 0 : steps[boxes[index].parent!.index] + 1;
  }
  add('steps below stem', (block) => steps[blocks[block].box.container!.index]);
  add('stem: share', () => direct[stem.index] / all);
  add('siblings: share', (block) => direct[parentOf[block].index] / all);
  add('blocks past stem', (block) => (block < stem.first ? block - stem.first : Math.max(0, block + 1 - stem.end)));
}

/** For each block, the innermost element around it that passes a test, or else the page. */
function nearest({ blocks, boxes }: Survey, passes: (box: Box) => boolean): Box[] {
  const found: Box[] = [];
  for (const box of boxes) found.push(!box.parent || passes(box) ? box : found[box.parent.index]);
  return blocks.map(({ box }) => found[box.index]);
}

/** Numbers the blocks so that those with the same path of tags, and the same class at its end, share a number. */
function kindsOf({ blocks, boxes }: Survey): Int32Array {
  const numbers = new Map<string, number>();
  const kinds = new Int32Array(boxes.length);
  for (const { index, parent, tag, attributes } of boxes) {
    if (!parent || tag.layout !== 'block') {
      kinds[index] = parent ? kinds[parent.index] : 0;
      continue;
    }
    const key = `${kinds[parent.index]} ${tag.name} ${/^[^\s\d]*/.exec(attributes.class ?? '')![0]}`;
    kinds[index] = numbers.get(key) ?? numbers.set(key, index).get(key)!;
  }
  return Int32Array.from(blocks, ({ box }) => kinds[box.index]);
}
