import { placeInList } from '@/lib/core/lists/addresses';
import { tooMany } from '@/lib/core/lists/spread';
import type { Operation } from '@/lib/core/operations';
import { readAdditions } from './additions';
import type { Asking } from './asking';
import { readChange, readRestatement } from './changes';
import { readFurther } from './further';
import type { ListScene } from './known-list';
import type { Saying } from './read-piece';
import { type ListReading, together } from './writes';

/** Changes and removes the entries that a message names, and adds those that are new. */
export function readEntries(list: ListScene, typed: string, all: Saying[], asking: Asking): ListReading {
  const sayings = all.filter(({ piece }) => !piece.isIdle);
  const changes = sayings.map((saying) => readChange(list, typed, saying, asking, sayings));
  const others = sayings.filter((_, index) => !changes[index]);
  const changed = together([
    ...changes.flatMap((change) => change ?? []),
    readRestatement(list, typed, sayings),
  ]);
  const added =
    list.twins.size > 0
      ? readFurther(list, typed, others, asking, sayings)
      : readAdditions(list, typed, others, asking, sayings.length - others.length);
  const found = together([changed, added]);
  const { label, list: bounds } = list.field;

  const count = countAfter(list, found.operations);
  if (count > bounds.max) {
    const doubt = `${tooMany(list.field).message} That would make ${count}, so I haven’t added any.`;
    return together([changed, { ...added, operations: [], doubts: [doubt] }]);
  }
  const isOld = found.claimed.length > 0 && found.operations.length + found.doubts.length === 0;
  return isOld ? { ...found, doubts: [`I have that in “${label}” already.`] } : found;
}

function countAfter({ entries }: ListScene, operations: Operation[]): number {
  const ids = new Set(entries.map(({ id }) => id));
  for (const operation of operations) {
    const { id, key } = ('field' in operation && placeInList(operation.field ?? '')) || {};
    if (id && key) ids.add(id);
    else if (id) ids.delete(id);
  }
  return ids.size;
}
