import { closest, distance } from 'fastest-levenshtein';
import { InputError } from './errors.js';

/** `1 page`, `1,200 pages`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  // Not toLocaleString, whose first call costs a short command a fifth of its time.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;
}

/** `a, b, c and 4 more`. */
export function listed(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** The error for a name that is not one of `valid`. It offers the nearest and lists them all. */
export function unknownName(kind: string, name: string, valid: readonly string[]): InputError {
  if (valid.length === 0) return new InputError(`Unknown ${kind} "${name}": there are none.`);
  const typed = name.toLowerCase();
  const nearest = closest(typed, valid);
  const isNear = distance(typed, nearest.toLowerCase()) <= Math.max(1, Math.ceil(typed.length / 3));
  const hint = isNear ? ` Did you mean "${nearest}"?` : '';
  return new InputError(`Unknown ${kind} "${name}".${hint} Valid: ${valid.join(', ')}.`);
}
