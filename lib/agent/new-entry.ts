import { ok, type Refusal, type Result, refused } from '@/lib/core/base/refusal';
import { type Event, ofType } from '@/lib/core/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { addressIn } from '@/lib/core/lists/addresses';
import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import type { Language } from '@/lib/language/language';

/** The answers that a list's form gives, from its texts by key. A blank one is left out. */
export function newEntry(
  { field: list, values }: { field: string; values: Record<string, string> },
  scene: Scene,
  language: Language,
): Result<Operation[]> {
  const { noun } = scene.workflow.fields.get(list)?.list ?? {};
  if (!noun) return refused('unknown-target', `There is no list "${list}".`);
  const operations: Operation[] = [];
  for (const [key, text] of Object.entries(values)) {
    const field = fieldAt(scene, addressIn({ list, id: 'new', key }));
    if (!field) return refused('unknown-target', `No ${noun} has a value "${key}".`);
    if (text.trim())
      operations.push({ type: 'answer', field: field.address, value: language.parse(field, text, scene) });
  }
  return operations.length > 0
    ? ok(operations)
    : refused('invalid-value', `Enter at least one detail of the ${noun}.`);
}

/** The first refusal among an entry's values. One that several share, such as a rule across entries, is the list's. */
export function flawIn(events: readonly Event[], list: string): Refusal | undefined {
  const refusals = ofType(events, 'operation-refused').map(({ refusal }) => refusal);
  const [first] = refusals;
  const isShared =
    refusals.length > 1 &&
    refusals.every(({ message }) => message === first?.message) &&
    ofType(events, 'answer-recorded').length === 0;
  return first && (isShared ? { ...first, target: list } : first);
}
