/**
 * The tables among these files that will never change. LevelDB may not yet have listed a table that is newer than its
 * log. Whoever opens the store, or a copy of it, then gives that number out again and writes over the file.
 */
export function finalTables(names: string[]): Set<string> {
  const numberOf = (name: string) => Number.parseInt(name, 10);
  const logs = names.filter((name) => name.endsWith('.log')).map(numberOf);
  const oldestLog = logs.length > 0 ? Math.min(...logs) : 0;
  return new Set(names.filter((name) => name.endsWith('.ldb') && numberOf(name) < oldestLog));
}
