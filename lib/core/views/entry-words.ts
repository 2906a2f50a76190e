import { midSentence } from '@/lib/core/base/prose';
import type { EntryValues } from '@/lib/core/definition/lists';
import { isList, type ListField } from '@/lib/core/definition/workflow';
import type { Edit } from '@/lib/core/events';
import { showEntry } from '@/lib/core/forms/display';
import type { Proposable } from '@/lib/core/grounding/events';
import { addressIn, placeInList } from '@/lib/core/lists/addresses';
import { entryOf } from '@/lib/core/lists/entries';
import { listIn } from '@/lib/core/lists/fold';
import type { Scene } from './scene';

function entryAt(
  { workflow }: Scene,
  address = '',
): { field: ListField; id: string; key?: string } | undefined {
  const place = placeInList(address);
  const field = place && workflow.fields.get(place.list);
  return field && isList(field) ? { field, id: place.id, key: place.key } : undefined;
}

/** One edit as people would tell of it or, with `shown`, all those that did one thing to one entry. */
export interface Told {
  edit: Edit;
  /** "Tom (age 9)". */
  shown?: string;
  list?: ListField;
}

export function byEntry(scene: Scene, edits: readonly Edit[]): Told[] {
  const groups = new Map<Edit | string, Edit[]>();
  for (const edit of edits) {
    const at = 'field' in edit ? entryAt(scene, edit.field) : undefined;
    const key = at
      ? `${at.field.address}.${at.id} ${edit.type} ${edit.reversal} ${edit.source.inferred}`
      : edit;
    groups.set(key, [...(groups.get(key) ?? []), edit]);
  }
  return [...groups.values()].flatMap((group) => {
    const [edit] = group;
    const at = edit && 'field' in edit ? entryAt(scene, edit.field) : undefined;
    if (!edit || !at) return edit ? { edit } : [];
    return { edit, list: at.field, shown: showEdits(scene, at.field, at.id, group) };
  });
}

function showEdits(scene: Scene, field: ListField, id: string, edits: Edit[]): string {
  const { name } = entryOf(scene.state, field, id);
  const keyOf = (edit: Edit) => ('field' in edit && placeInList(edit.field)?.key) || '';
  const values = edits.flatMap((edit) =>
    edit.type === 'answer-recorded' ? [[keyOf(edit), edit.value] as const] : [],
  );
  if (values.length > 0) return showEntry(field, Object.fromEntries(values), scene.today, name);
  const [first] = edits;
  if (first?.type === 'answer-retracted' && first.removes) return first.removes.text;
  const labels = edits.map((edit) => midSentence(field.list.parts.get(keyOf(edit))?.label ?? keyOf(edit)));
  return listIn(scene.state, field.address).ids.includes(id)
    ? `${name}’s ${labels.join(', ')}`
    : `One ${field.list.noun}`;
}

/** What some proposals would do to whole entries, each completing "Shall I…?", and the other proposals. */
export function proposedEntries(
  scene: Scene,
  operations: readonly Proposable[],
): { told: string[]; rest: Proposable[] } {
  const { state, today } = scene;
  const added = new Map<string, { field: ListField; values: EntryValues }>();
  const [removed, rest]: [string[], Proposable[]] = [[], []];
  for (const operation of operations) {
    const { field, id = '', key } = ('field' in operation && entryAt(scene, operation.field)) || {};
    if (field && !key && operation.type === 'retract')
      removed.push(`remove ${entryOf(state, field, id).name}`);
    else if (field && key && operation.type === 'answer' && !listIn(state, field.address).ids.includes(id)) {
      const address = addressIn({ list: field.address, id });
      added.set(address, { field, values: { ...added.get(address)?.values, [key]: operation.value } });
    } else rest.push(operation);
  }
  const adding = [...added.values()].map(({ field, values }) => `add ${showEntry(field, values, today)}`);
  return { told: [...adding, ...removed], rest };
}
