import { getSystemErrorMap } from 'node:util';

/** A wrong call or bad input. The message is for the person who can put it right. The command exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The call was right but the job failed: a dead server, a full disk, a store in use. The command exits with 1. */
export class JobError extends Error {
  override name = 'JobError';
}

const WRONG_PATH = new Set(['ENOENT', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG']);

/**
 * Gives anything thrown as one of the two kinds. It goes by name, since an error keeps its name but not its class
 * when it comes from another thread or another copy of qrawl.
 */
export function plainError(thrown: unknown): InputError | JobError {
  if (thrown instanceof InputError || thrown instanceof JobError) return thrown;
  const {
    name,
    message = String(thrown),
    stack = '',
    code = '',
    errno = 0,
    path,
    syscall,
  } = Object(thrown) as NodeJS.ErrnoException;
  const options = { cause: thrown };
  if (name === 'InputError' || stack.startsWith('InputError:')) return new InputError(message, options);
  // Node reports a read-only disk so, when it is asked to make a folder's parents too.
  if (syscall === 'mkdir' && code === 'ENOENT')
    return new JobError(`Cannot make the folder ${path}: its disk may be read-only.`, options);
  const reason = getSystemErrorMap().get(errno)?.[1];
  if (reason !== undefined && path === undefined && syscall?.startsWith('write'))
    return new JobError(`Cannot write: ${reason}.`, options);
  if (reason === undefined || path === undefined) return new JobError(message, options);
  const sentence = `Cannot use ${path}: ${code === 'EISDIR' ? 'it is a folder' : reason}.`;
  return WRONG_PATH.has(code) ? new InputError(sentence, options) : new JobError(sentence, options);
}

/** Why LevelDB could not use a file, as in `no space left on device`. Its other failures give undefined. */
export function diskFailure(thrown: unknown): string | undefined {
  const { message = '', cause } = Object(thrown) as Error;
  const reason = /^IO error: .*: ([^:]+)$/s.exec(message)?.[1].toLowerCase();
  // A file that is missing or cut short is damage to the store.
  if (reason !== undefined) return /no such file|invalid argument/.test(reason) ? undefined : reason;
  return cause === undefined ? undefined : diskFailure(cause);
}
