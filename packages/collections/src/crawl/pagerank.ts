/** The distinct links among pages numbered from 0: those of page `p` are `targets[starts[p]..starts[p + 1]]`. */
export interface LinkGraph {
  starts: Uint32Array;
  targets: Uint32Array;
}

const DAMPING = 0.85;
/** The mean change of a page's rank in one round, below which the ranks have settled. */
const TOLERANCE = 1e-9;

/** PageRank, scaled so that its mean is 1. A page with no links shares its rank among all. */
export function pageRank({ starts, targets }: LinkGraph): Float64Array {
  const pages = starts.length - 1;
  let ranks = new Float64Array(pages).fill(1);
  let next = new Float64Array(pages);
  for (let change = pages; change > TOLERANCE * pages; [ranks, next] = [next, ranks]) {
    next.fill(0);
    let stranded = 0;
    for (let page = 0; page < pages; page++) {
      const [start, end] = [starts[page], starts[page + 1]];
      if (start === end) stranded += ranks[page];
      const share = ranks[page] / (end - start);
      for (let link = start; link < end; link++) next[targets[link]] += share;
    }
    change = 0;
    for (let page = 0; page < pages; page++) {
      next[page] = 1 - DAMPING + DAMPING * (next[page] + stranded / pages);
      change += Math.abs(next[page] - ranks[page]);
    }
  }
  return ranks;
}
