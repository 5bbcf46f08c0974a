/** Numbers that describe the blocks of a page: for each feature, one number a block. */
export type Features = Map<string, Float32Array>;

export type AddFeature = (name: string, measure: (block: number) => number | boolean) => void;

export function featureAdder(features: Features, count: number): AddFeature {
  return (name, measure) => {
    const column = new Float32Array(count);
    for (let block = 0; block < count; block++) column[block] = Number(measure(block));
    features.set(name, column);
  };
}
