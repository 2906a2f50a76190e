/** A list in which the entry with this id has these changes. */
export function withChanges<Entry extends { id: string }>(
  list: Entry[],
  id: string,
  changes: Partial<NoInfer<Entry>>,
): Entry[] {
  return list.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
}
