import { isObject, type Json, sameValue } from '@/lib/core/base/json';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { EntryValues } from '@/lib/core/definition/lists';
import { isList, type ListField } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { Operation, OperationOf } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import { addressIn, isNewId, moreOf, placeInList, rootOf } from './addresses';
import { entriesOf } from './entries';
import { listIn } from './fold';

/** Turns what is said of whole lists and of new entries into operations on single values, each at its own address. */
export function spreadOverEntries(draft: Draft, operations: readonly Operation[]): Operation[] {
  let count = 0;
  const spread = operations.flatMap((operation) => {
    const field = operation.type === 'answer' ? draft.workflow.fields.get(operation.field) : undefined;
    // One that is left whole is refused when its turn comes.
    if (operation.type !== 'answer' || !field || !isList(field) || checkWhole(draft.state, field, operation))
      return operation;
    return spreadWhole(draft.state, field, operation, () => `new${9999 - count++}`);
  });
  return withIds(draft, spread.map(hedgeAsDoubt));
}

/** A hedge is kept as a fact, and an entry can't be made of those. So it is put to the traveler. */
const hedgeAsDoubt = (operation: Operation): Operation =>
  operation.type === 'answer' && operation.tentative && operation.field !== rootOf(operation.field)
    ? { ...operation, tentative: undefined, unsure: true }
    : operation;

const entriesIn = (value: Json) => (Array.isArray(value) ? value.filter(isObject) : []);

/** What can be told before any value is judged. */
export function checkWhole(
  state: State,
  field: ListField,
  { value, mode = 'set' }: OperationOf<'answer'>,
): Refusal | undefined {
  const { parts, noun, max } = field.list;
  const keys = [...parts.keys()];
  if (
    !Array.isArray(value) ||
    !value.every(isObject) ||
    value.some((entry) => Object.keys(entry).length === 0)
  )
    return refuse(
      'invalid-value',
      `“${field.label}” is a list, and each ${noun} in it has its own values.`,
      keys.map((key) => addressIn({ list: field.address, id: 'new1', key })),
    );
  const stray = value.flatMap(Object.keys).find((key) => !parts.has(key));
  if (stray) return refuse('unknown-target', `No ${noun} has a value "${stray}".`, keys);
  const kept = mode === 'add' ? listIn(state, field.address).ids.length : 0;
  if (mode !== 'remove' && kept + value.length > max) return tooMany(field);
  const entries = entriesOf(state, field);
  const absent =
    mode === 'remove' && value.find((some) => !entries.some(({ values }) => isAmong(some, values)));
  return absent ? refuse('not-possible', `There is no such ${noun} to remove.`) : undefined;
}

export const tooMany = ({ label, list }: ListField) =>
  refuse('too-many', `“${label}” can have at most ${list.max} ${list.max === 1 ? 'entry' : 'entries'}.`);

const isAmong = (some: EntryValues, all: EntryValues) =>
  Object.entries(some).every(([key, value]) => sameValue(value, all[key]));

/** An entry that is given again keeps its id, and so its history: the same one, or else one of the same name. */
export function spreadWhole(
  state: State,
  field: ListField,
  { value, mode = 'set', ...rest }: OperationOf<'answer'>,
  newId: () => string,
): OperationOf<'answer' | 'retract'>[] {
  const {
    address: list,
    list: { namedBy },
  } = field;
  const retract = (address: string) => ({
    type: 'retract' as const,
    field: address,
    quote: rest.quote,
    unsure: rest.unsure,
  });
  const unmatched = new Set(mode === 'add' ? [] : entriesOf(state, field));
  const take = (fits: (values: EntryValues) => boolean) => {
    const found = [...unmatched].find(({ values }) => fits(values));
    if (found) unmatched.delete(found);
    return found;
  };
  const given = entriesIn(value);
  if (mode === 'remove')
    return given
      .flatMap((some) => take((values) => isAmong(some, values)) ?? [])
      .map(({ address }) => retract(address));

  const twins = given
    .map((entry) => take((values) => sameValue(values, entry)))
    .map(
      (twin, index) => twin ?? take((values) => sameValue(values[namedBy], given[index]?.[namedBy] ?? null)),
    );
  const writes = given.flatMap((entry, index) => {
    const twin = twins[index];
    const id = twin?.id ?? newId();
    const dropped = Object.keys(twin?.values ?? {}).filter((key) => entry[key] === undefined);
    return [
      ...dropped.map((key) => retract(addressIn({ list, id, key }))),
      ...Object.entries(entry).flatMap(([key, each]) =>
        each === undefined ? [] : { ...rest, field: addressIn({ list, id, key }), value: each },
      ),
    ];
  });
  const closing = mode === 'set' ? [{ ...rest, field: moreOf(list), value: false }] : [];
  return [...[...unmatched].map(({ address }) => retract(address)), ...writes, ...closing];
}

/** A model may tell of an entry that is there already. That is no second one, unless it differs. */
function withIds({ workflow, state, context }: Draft, operations: Operation[]): Operation[] {
  const fresh = new Map<string, EntryValues>();
  for (const operation of operations) {
    const { list, id = '', key } = (operation.type === 'answer' && placeInList(operation.field)) || {};
    if (operation.type === 'answer' && key && isNewId(id))
      fresh.set(`${list}.${id}`, { ...fresh.get(`${list}.${id}`), [key]: operation.value });
  }
  if (fresh.size === 0) return operations;

  const addresses = new Map<string, string>();
  const lastIds = new Map<string, number>();
  for (const [placeholder, values] of fresh) {
    const list = placeInList(placeholder)?.list ?? '';
    const field = workflow.fields.get(list);
    const twin =
      context.actor.kind === 'model' &&
      !context.isBuiltin &&
      field &&
      isList(field) &&
      field.list.namedBy in values
        ? entriesOf(state, field).find(
            (entry) =>
              field.list.namedBy in entry.values &&
              isAmong(values, { ...values, ...entry.values }) &&
              ![...addresses.values()].includes(entry.address),
          )
        : undefined;
    if (!twin) lastIds.set(list, (lastIds.get(list) ?? listIn(state, list).lastId) + 1);
    addresses.set(placeholder, twin?.address ?? `${list}.${lastIds.get(list)}`);
  }
  return operations.map((operation) => {
    const { list, id, key } = (operation.type === 'answer' && placeInList(operation.field)) || {};
    const address = addresses.get(`${list}.${id}`);
    return address && key ? { ...operation, field: `${address}.${key}` } : operation;
  });
}
