import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { checkFresh, type Grounds } from '@/lib/core/grounding/grounding';
import { targetOf } from '@/lib/core/grounding/proposals';
import type { State } from '@/lib/core/state';
import { moreOf, placeInList } from './addresses';
import { entriesOf } from './entries';
import { listIn } from './fold';
import { tooMany } from './spread';

/** The addresses of the values that stand at or under an address: a list's, an entry's or a single one's. */
export const valuesUnder = ({ answers }: State, address: string) =>
  Object.keys(answers).filter((each) => placeInList(each) && `${each}.`.startsWith(`${address}.`));

/** A first value makes its entry. That needs room, and an id that no removed entry has had. */
export function checkEntry({ workflow, state }: Draft, { entry }: Field): Refusal | undefined {
  const field = workflow.fields.get(entry?.list ?? '');
  if (!entry || !field || !isList(field)) return undefined;
  const { ids, lastId } = listIn(state, entry.list);
  if (ids.includes(entry.id)) return undefined;
  const isProposed = state.proposed.some(({ operation }) =>
    targetOf(operation)?.startsWith(`${entry.list}.${entry.id}.`),
  );
  if (Number(entry.id) <= lastId && !isProposed) return noSuchEntry(state, field);
  return ids.length >= field.list.max ? tooMany(field) : undefined;
}

/** Others may have filled a list since the removal that an undo takes back. */
export function checkRoom({ workflow, state }: Draft): Refusal | undefined {
  const over = [...workflow.fields.values()]
    .filter(isList)
    .find(({ address, list }) => listIn(state, address).ids.length > list.max);
  return over && tooMany(over);
}

const noSuchEntry = (state: State, field: ListField) =>
  refuse(
    'unknown-target',
    `That ${field.list.noun} is not in “${field.label}”.`,
    entriesOf(state, field).map(({ address }) => address),
  );

/** Once the entry that was wanted has begun, "Add another?" is open again. */
export function beginEntry(draft: Draft, { entry }: Field, { source }: Grounds): void {
  const isNew = entry && !listIn(draft.state, entry.list).ids.includes(entry.id);
  if (isNew && draft.state.answers[moreOf(entry.list)]?.value === true)
    draft.emit({ type: 'answer-retracted', field: moreOf(entry.list), source });
}

/** Removes one entry or, given the list's own address, all of them. One undo brings them back. */
export function removeEntries(
  draft: Draft,
  field: ListField,
  address: string,
  grounds: Grounds,
): Refusal | undefined {
  const { state } = draft;
  const isWhole = address === field.address;
  const entries = entriesOf(state, field).filter((entry) => isWhole || entry.address === address);
  const more = isWhole && state.answers[moreOf(address)]?.value !== undefined ? [moreOf(address)] : [];
  if (entries.length + more.length === 0)
    return isWhole
      ? refuse('not-possible', `There are no ${midSentence(field.label)} to remove.`)
      : noSuchEntry(state, field);
  for (const entry of entries) {
    for (const each of valuesUnder(state, entry.address)) {
      const stale = checkFresh(state.answers[each], grounds, entry.name);
      if (stale) return stale;
      draft.emit({
        type: 'answer-retracted',
        field: each,
        source: grounds.source,
        removes: { text: entry.name },
      });
    }
  }
  for (const each of more) draft.emit({ type: 'answer-retracted', field: each, source: grounds.source });
}
