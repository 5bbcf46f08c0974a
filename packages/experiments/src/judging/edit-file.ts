// People edit topics.tsv and qrels.txt too, so a change is made to the file as it is now, and to one line of it.
import { accessSync, constants, existsSync, realpathSync, renameSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@qrawl/errors';
import { privatePath, removePrivate, syncFolder } from '@qrawl/files';
import { readIfPresent } from '../folder.js';

/** The change was asked of a state that the files are no longer in. */
export class ConflictError extends InputError {}

export interface Edit<Content> {
  /** Changes the file's lines, which keep their endings. `newline` is the ending that the file uses. */
  change(lines: string[], newline: string): void;
  /** What the file must then hold. */
  expected: Content;
  /** Called when the change is known to be sound, just before it takes effect. */
  beforeCommit?(): void;
}

export interface FileForm<Content> {
  read(file: string): Promise<Content>;
  /** How the file must be laid out for a line to be added. */
  layout: string;
}

let lastEdit: Promise<unknown> = Promise.resolve();

async function edit<Content>(
  path: string,
  { read, layout }: FileForm<Content>,
  plan: (content: Content) => Edit<Content> | Promise<Edit<Content>>,
): Promise<void> {
  const file = existsSync(path) ? realpathSync(path) : path;
  const before = readIfPresent(file);
  // Renaming would replace even a file that was made read-only.
  if (before !== undefined) accessSync(file, constants.W_OK);
  const { change, expected, beforeCommit } = await plan(await read(file));
  const newline = before?.includes('\r\n') ? '\r\n' : '\n';
  const lines = (before?.match(/[^\n]+\n?|\n/g) ?? []).map((line) => (line.endsWith('\n') ? line : line + newline));
  change(lines, newline);
  const draft = privatePath(dirname(file), basename(file));
  try {
    await writeFile(draft, lines.join(''), { flush: true, mode: statSync(file, { throwIfNoEntry: false })?.mode });
    if (!isDeepStrictEqual(await read(draft).catch(() => undefined), expected)) {
      throw new InputError(
        `Cannot change ${path}, which is left as it was: it must be UTF-8, with lines of ${layout}.`,
      );
    }
    const checkUnchanged = (): void => {
      if (readIfPresent(file) !== before) throw new ConflictError(`${path} has just been changed: try again.`);
    };
    checkUnchanged();
    beforeCommit?.();
    checkUnchanged();
    renameSync(draft, file);
    syncFolder(dirname(file));
  } finally {
    removePrivate(draft);
  }
}

/** Makes a change whole or not at all, after those asked for earlier. It is on disk when this resolves. */
export const editFile: typeof edit = (path, form, plan) => {
  const done = lastEdit.then(() => edit(path, form, plan));
  lastEdit = done.catch(() => {});
  return done;
};
