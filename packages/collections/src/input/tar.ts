import { pipeline } from 'node:stream';
import tar from 'tar-stream';
import { damaged, type Member } from './archives.js';
import type { Input } from './input.js';

export async function* tarMembers(input: Input): AsyncGenerator<Member> {
  const entries = tar.extract();
  let failure: unknown;
  pipeline(input.chunks, entries, (error) => {
    failure ??= error;
  });
  try {
    for await (const entry of entries) {
      const chunks = entry[Symbol.asyncIterator]() as AsyncIterator<Buffer>;
      // Ending an entry's iterator early would destroy the whole archive's stream.
      const next = () => chunks.next().catch((error) => Promise.reject(damaged(input.name, 'tar', failure ?? error)));
      const open = async () => ({ [Symbol.asyncIterator]: () => ({ next }) });
      if (entry.header.type === 'file') yield { path: entry.header.name, open };
      while (!(await next()).done);
    }
  } catch (error) {
    throw damaged(input.name, 'tar', failure ?? error);
  }
}
