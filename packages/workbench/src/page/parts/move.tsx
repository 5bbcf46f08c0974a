interface Props {
  rank: number;
  /** Its rank for the first ranker, where that is known. */
  before?: number;
}

/** How far a document has moved from where the first ranker has it. */
export function Move({ rank, before }: Props) {
  const rise = before === undefined ? undefined : before - rank;
  const [tone, sign] =
    rise === undefined
      ? ['new', 'new']
      : [['down', 'same', 'up'][Math.sign(rise) + 1], rise === 0 ? '=' : `${rise > 0 ? '▲' : '▼'} ${Math.abs(rise)}`];
  const meaning =
    before === undefined ? "Not among the first ranker's top hits" : `The first ranker has it at ${before}`;
  return (
    <span class={`move ${tone}`} title={meaning}>
      {sign}
    </span>
  );
}
