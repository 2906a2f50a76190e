import { capitalise, midSentence } from '@/lib/core/base/prose';
import { isList, type ListField } from '@/lib/core/definition/workflow';
import type { Edit } from '@/lib/core/events';
import { placeInList, rootOf } from '@/lib/core/lists/addresses';
import { entryOf, fieldInEntry } from '@/lib/core/lists/entries';
import { listIn } from '@/lib/core/lists/fold';
import { entryFormOf, wayOutOf } from './entry-form';
import { byEntry } from './entry-words';
import { fieldRow } from './field-rows';
import { entryRow } from './list-rows';
import type { Scene } from './scene';
import { type Revision, revisionOf } from './story-history';
import type { Head } from './story-parts';

/** A whole list or, with an `id`, one of its entries. */
export interface ListSubject {
  address: string;
  field: ListField;
  id?: string;
}

export function listSubjectAt({ workflow }: Scene, address: string): ListSubject | undefined {
  const [field, place] = [workflow.fields.get(rootOf(address)), placeInList(address)];
  if (!field || !isList(field)) return undefined;
  return address === field.address || (place && !place.key) ? { address, field, id: place?.id } : undefined;
}

export function listHead(scene: Scene, field: ListField): Head {
  const { address, label, list } = field;
  const { ids } = listIn(scene.state, address);
  const { status, shown, why, required } = fieldRow(scene, field);
  const isUnfinished = ids.length > 0 && (status === 'empty' || ids.length < list.min) && status !== 'held';
  const isWaiting = required || Boolean(scene.state.answers[address]?.derivation?.waitsFor?.length);
  return {
    subject: { field: address },
    title: label,
    status,
    label: isUnfinished ? 'Unfinished' : status === 'invalid' ? 'Needs a change' : undefined,
    shown,
    note: status === 'held' ? `Held: ${why}.` : why,
    list: {
      entries: ids.map((id) => entryRow(scene, field, id)),
      form: entryFormOf(scene, field),
      limits: `This list takes ${list.min > 1 ? `from ${list.min}` : 'up'} to ${list.max}.`,
    },
    wayOut: isWaiting ? wayOutOf(scene, field) : undefined,
    actions: ids.length > 1 ? ['remove-all'] : [],
  };
}

/** One that was removed keeps its story, so that the removal can be undone. `edits` are the entry's own. */
export function entryHead(scene: Scene, field: ListField, id: string, edits: Edit[]): Head | undefined {
  const { state, answers } = scene;
  const entry = entryOf(state, field, id);
  const head = { subject: { field: entry.address }, parent: { field: field.address, label: field.label } };
  if (!listIn(state, field.address).ids.includes(id)) {
    const last = edits.at(-1);
    const name = (last?.type === 'answer-retracted' && last.removes?.text) || entry.name;
    return last && { ...head, title: capitalise(name), status: 'empty', label: 'Removed', actions: [] };
  }
  const { name, problem } = entryRow(scene, field, id);
  const isHeld = fieldRow(scene, field).status === 'held';
  return {
    ...head,
    title: name,
    status: isHeld ? 'held' : problem ? 'invalid' : 'filled',
    label: problem && !isHeld ? 'Unfinished' : undefined,
    note: isHeld ? `Held with the ${midSentence(field.label)}: ${field.whileHeld}.` : undefined,
    answersAre: 'Details',
    answers: [...field.list.parts.values()].flatMap((part) => {
      const row = fieldRow(scene, fieldInEntry(field, entry, part));
      return row.shown || part.whenIn(entry.values, answers) ? { ...row, label: part.label } : [];
    }),
    actions: ['remove'],
  };
}

/** The earlier ones are in each entry's own story. */
const MOST_REVISIONS = 30;

/** Newest first, with one line for all that a change did to an entry. */
export function listHistory(scene: Scene, edits: Edit[]): Revision[] {
  const inEntries = edits.filter((edit) => 'field' in edit && placeInList(edit.field));
  const changes = [...new Set(inEntries.map(({ change }) => change))].slice(-MOST_REVISIONS);
  return changes
    .flatMap((change) =>
      byEntry(
        scene,
        inEntries.filter((edit) => edit.change === change),
      ),
    )
    .slice(-MOST_REVISIONS)
    .reverse()
    .map(({ edit, shown = '' }) =>
      revisionOf(edit, edit.type === 'answer-retracted' ? `Removed: ${shown}` : shown),
    );
}
