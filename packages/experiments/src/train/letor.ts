import type { Qrels } from '@qrawl/evaluation';
import { writeWhole } from '@qrawl/files';
import type { Sample } from './samples.js';

/** For each reranked hit, its grade and its numbered features. An unjudged one has grade 0. */
function rowsOf({ topic, ids, columns }: Sample, qrels: Qrels): { id: string; grade: number; features: string }[] {
  return ids.slice(0, columns[0].length).map((id, i) => ({
    id,
    grade: Math.max(0, qrels.get(topic.id)!.get(id) ?? 0),
    features: columns.map((column, feature) => `${feature + 1}:${column[i].toFixed(6)}`).join(' '),
  }));
}

/**
 * Writes the features in LETOR format. LightGBM's own loader takes neither qids nor comments, so it gets the same rows
 * in `FILE.svm`, with each topic's number of rows in `FILE.svm.query`.
 */
export async function writeLetor(file: string, samples: readonly Sample[], qrels: Qrels): Promise<void> {
  // Readers want a number for qid.
  const areNumbers = samples.every(({ topic }) => /^(?:0|[1-9]\d{0,8})$/.test(topic.id));
  function* lines(isLetor: boolean): Generator<string> {
    for (const [place, sample] of samples.entries()) {
      const topic = sample.topic.id;
      const qid = areNumbers ? topic : place + 1;
      const rows = rowsOf(sample, qrels).map(({ id, grade, features }) =>
        isLetor ? `${grade} qid:${qid} ${features} # docid = ${id} topic = ${topic}\n` : `${grade} ${features}\n`,
      );
      yield rows.join('');
    }
  }
  await writeWhole(file, lines(true));
  await writeWhole(`${file}.svm`, lines(false));
  const sizes = samples.map(({ columns }) => columns[0].length).filter((size) => size > 0);
  await writeWhole(`${file}.svm.query`, sizes.map((size) => `${size}\n`).join(''));
}
