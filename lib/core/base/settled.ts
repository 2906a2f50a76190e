/** How many of each kind the state keeps once nothing depends on them. The log has them all. */
const MOST_SETTLED = 20;

export function withoutOldest<Entry>(entries: Entry[], isSettled: (entry: Entry) => boolean): Entry[] {
  const dropped = entries.filter(isSettled).slice(0, -MOST_SETTLED);
  return dropped.length > 0 ? entries.filter((entry) => !dropped.includes(entry)) : entries;
}

/** Whether an id that the state lacks may be one that it has dropped. An id ends in a sequence number. */
export function mayBeDropped(id: string, kind: string, kept: readonly { id: string }[]): boolean {
  const numberOf = (each = '') => Number(new RegExp(`^${kind}-(\\d+)$`).exec(each)?.[1]);
  return kept.length >= MOST_SETTLED && numberOf(id) < numberOf(kept.at(-1)?.id);
}
