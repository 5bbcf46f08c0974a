import type { Qrels } from '@qrawl/evaluation';
import { writeWhole } from '@qrawl/files';
import type { Sample } from './samples.js';

/** A line for each reranked hit. An unjudged one has grade 0. Readers want numbers for qid, so other ids go by place. */
export function* letorLines(samples: readonly Sample[], qrels: Qrels): Generator<string> {
  const areNumbers = samples.every(({ topic }) => /^(?:0|[1-9]\d{0,8})$/.test(topic.id));
  for (const [place, { topic, ids, columns }] of samples.entries()) {
    const lines = Array.from(columns[0], (_, i) => {
      const grade = Math.max(0, qrels.get(topic.id)!.get(ids[i]) ?? 0);
      const values = columns.map((column, feature) => `${feature + 1}:${column[i].toFixed(6)}`).join(' ');
      return `${grade} qid:${areNumbers ? topic.id : place + 1} ${values} # docid = ${ids[i]} topic = ${topic.id}\n`;
    });
    yield lines.join('');
  }
}

/** Writes the features, and beside them `FILE.query`: each topic's number of lines, which LightGBM takes as groups. */
export async function writeLetor(file: string, samples: readonly Sample[], qrels: Qrels): Promise<void> {
  await writeWhole(file, letorLines(samples, qrels));
  const sizes = samples.map(({ columns }) => columns[0].length).filter((size) => size > 0);
  await writeWhole(`${file}.query`, sizes.map((size) => `${size}\n`).join(''));
}
