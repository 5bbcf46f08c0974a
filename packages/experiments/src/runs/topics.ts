import { existsSync } from 'node:fs';
import { readTopics, type Topic, type TopicOptions } from '@qrawl/collections';
import { InputError } from '@qrawl/errors';
import { collectionPaths } from '../folder.js';

/** The topics in `file`, or else the collection folder's own. */
export function collectionTopics(dir: string, file?: string, options: TopicOptions = {}): Promise<Topic[]> {
  const { topics } = collectionPaths(dir);
  if (file === undefined && !existsSync(topics))
    throw new InputError(`There is no ${topics}: name the topics with --topics.`);
  return readTopics(file ?? topics, options);
}
