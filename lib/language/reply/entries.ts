import { sameValue } from '@/lib/core/base/json';
import { counted, midSentence } from '@/lib/core/base/prose';
import type { Edit } from '@/lib/core/events';
import { showValue } from '@/lib/core/forms/display';
import { placeInList } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import type { State } from '@/lib/core/state';
import { byEntry, type Told } from '@/lib/core/views/entry-words';
import type { Scene } from '@/lib/core/views/scene';
import { sentence } from './sentence';

/** More than these are counted, and left to the panel. */
const MOST_NAMED = 8;

/** "Added Tom (age 9). Removed Lucy." */
export function tellEntries(scene: Scene, before: State, edits: Edit[]): string[] {
  const told = byEntry(scene, edits).filter(({ list }) => list);
  const isIn = (state: State, { edit }: Told) => {
    const { list = '', id = '' } = ('field' in edit && placeInList(edit.field)) || {};
    return listIn(state, list).ids.includes(id);
  };
  const tell = (verb: string, some: Told[]) =>
    some.length > MOST_NAMED
      ? [`${verb} ${counted(some.length, some[0]?.list?.list.noun ?? 'entry')}.`]
      : sentence(
          // Two of one name are two entries, where `sentence` would name them once.
          some.map(({ shown = '' }, index) => (some.findIndex((other) => other.shown === shown) < index ? `another ${shown}` : shown)),
          (list) => `${verb} ${list}.`,
        );
  const written = told.filter(({ edit }) => edit.type === 'answer-recorded');
  return [
    ...tell('Added', written.filter((each) => !isIn(before, each))),
    ...tell('Updated', written.filter((each) => isIn(before, each))),
    ...tell('Removed', told.filter(({ edit }) => edit.type === 'answer-retracted')),
  ];
}

/** An amount that is worked out, where an edit to a list has changed it. A quote's first figure is given when asked for. */
export function tellTotals({ workflow, state, today }: Scene, before: State): string[] {
  const fields = [...workflow.fields.values()];
  const hasChanged = (address: string) => !sameValue(before.answers[address]?.value, state.answers[address]?.value);
  if (!fields.some(({ list, address }) => list && hasChanged(address))) return [];
  return fields.flatMap((field) => {
    const [was, is] = [before.answers[field.address], state.answers[field.address]];
    if (!field.compute || !is?.derivation || is.status !== 'filled' || is.value === undefined) return [];
    const [earlier, shown] = [was?.value, is.value].map((value) => value && showValue(field, value, today));
    const isNews = earlier !== shown && (field.kind === 'quote' ? earlier : field.kind === 'money' && !field.isReadOnly);
    const label = midSentence(field.label);
    return isNews ? `That makes ${/^(?:your|the) /.test(label) ? label : `the ${label}`} ${shown}.` : [];
  });
}
