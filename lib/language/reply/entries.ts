import { sameValue } from '@/lib/core/base/json';
import { counted, listOf } from '@/lib/core/base/prose';
import type { Edit } from '@/lib/core/events';
import { nameOfField, showEntry, showValue } from '@/lib/core/forms/display';
import { placeInList } from '@/lib/core/lists/addresses';
import { entryOf } from '@/lib/core/lists/entries';
import { listIn } from '@/lib/core/lists/fold';
import type { State } from '@/lib/core/state';
import { byEntry } from '@/lib/core/views/entry-words';
import type { Scene } from '@/lib/core/views/scene';

/** More than these are counted, and left to the panel. */
const MOST_NAMED = 8;

/** "Added Tom (age 9). Removed Lucy." */
export function tellEntries(scene: Scene, before: State, edits: Edit[]): string[] {
  const told = byEntry(scene, edits).flatMap(({ edit, list, shown = '' }) => {
    const { id } = ('field' in edit && placeInList(edit.field)) || {};
    if (!list || !id) return [];
    const [was, is] = [before, scene.state].map((state) =>
      listIn(state, list.address).ids.includes(id) ? entryOf(state, list, id) : undefined,
    );
    const { noun, namedBy } = list.list;
    if (!was) return { verb: 'Added', noun, shown };
    if (!is) return { verb: 'Removed', noun, shown: showEntry(list, was.values, scene.today, was.name) };
    if (edit.type === 'answer-retracted') return { verb: 'Removed', noun, shown };
    const isRenamed = namedBy in was.values && was.name !== is.name;
    return isRenamed
      ? { verb: 'Changed', noun, shown: `${was.name} to ${shown}` }
      : { verb: 'Updated', noun, shown };
  });
  return ['Added', 'Updated', 'Changed', 'Removed'].flatMap((verb) => {
    const own = told.filter((each) => each.verb === verb);
    if (!own[0]) return [];
    const named =
      own.length > MOST_NAMED ? counted(own.length, own[0].noun) : listOf(own.map(({ shown }) => shown));
    return `${verb} ${named}.`;
  });
}

/** A total that the traveler could have given, where their entries now make it. */
export function tellTotals({ workflow, state, today }: Scene, before: State): string[] {
  return [...workflow.fields.values()].flatMap((field) => {
    const [was, is] = [before.answers[field.address], state.answers[field.address]];
    const isTotal = field.orAsk && is?.derivation && is.status === 'filled';
    return isTotal && is.value !== undefined && !sameValue(was?.value, is.value)
      ? `That makes ${nameOfField(field)} ${showValue(field, is.value, today)}.`
      : [];
  });
}
