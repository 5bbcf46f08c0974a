import { counted, JobError, listed } from '@qrawl/errors';

/** Something in a crawl's folder is not as it was written. */
export class CrawlDamaged extends JobError {}

export function damaged(folder: string, cause?: unknown): CrawlDamaged {
  return new CrawlDamaged(`The crawl in ${folder} is damaged: run "qrawl crawl" to repair it.`, { cause });
}

export function beyondRepair(folder: string, cause?: unknown): JobError {
  const remedy = 'restore a copy, or crawl again into a new folder';
  return new JobError(`The crawl in ${folder} is damaged: ${remedy}.`, { cause });
}

/** What a reader says of a crawl that it could read only in part. */
export function describeDamage(folder: string, urls: string[]): string {
  const remedy =
    urls.length > 0
      ? '"qrawl status --list damaged" lists them, and "qrawl crawl" fetches them again'
      : 'Run "qrawl crawl" to repair it';
  const loss =
    urls.length > 0 ? `${counted(urls.length, 'page')} cannot be read: ${listed(urls)}` : 'no page is known to be lost';
  return `The crawl in ${folder} is damaged, and ${loss}. ${remedy}.`;
}

export function inUse(folder: string): JobError {
  return new JobError(`The crawl in ${folder} is in use by another qrawl crawl.`);
}
