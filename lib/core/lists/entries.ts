import { clip, midSentence } from '@/lib/core/base/prose';
import type { EntryValues } from '@/lib/core/definition/lists';
import type { Field, ListField, Part } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import { wholeValueOf } from '@/lib/core/guests/withheld';
import type { State } from '@/lib/core/state';
import { addressIn } from './addresses';
import { listIn } from './fold';

const LONGEST_NAME = 60;

export interface Entry {
  id: string;
  address: string;
  name: string;
  /** Those that count, as the reader may see them. */
  values: EntryValues;
  /** The same with those that are withheld from a guest, for the workflow's conditions alone. */
  wholeValues: EntryValues;
}

export const entriesOf = (state: State, field: ListField): Entry[] =>
  listIn(state, field.address).ids.map((id) => entryOf(state, field, id));

export function entryOf(state: State, field: ListField, id: string): Entry {
  const address = addressIn({ list: field.address, id });
  const values: EntryValues = {};
  const wholeValues: EntryValues = {};
  for (const key of field.list.parts.keys()) {
    const answer = state.answers[`${address}.${key}`];
    if (answer?.status === 'filled') [values[key], wholeValues[key]] = [answer.value, wholeValueOf(answer)];
  }
  return { id, address, name: nameOf(state, field, id), values, wholeValues };
}

/** "Tom", or "guest 2" for one that has no name yet. */
function nameOf(
  state: State,
  { address: list, list: { parts, namedBy, noun } }: ListField,
  id: string,
): string {
  const [part, value] = [parts.get(namedBy), state.answers[addressIn({ list, id, key: namedBy })]?.value];
  if (part && value !== undefined) return clip(showValue(part, value, ''), LONGEST_NAME);
  const position = listIn(state, list).ids.indexOf(id);
  return position === -1 ? noun : `${noun} ${position + 1}`;
}

/** One value of one entry, as a field like any other. The entry need not exist yet. */
export function fieldInEntry(field: ListField, entry: Entry, part: Part): Field {
  const { noun, namedBy } = field.list;
  const address = `${entry.address}.${part.key}`;
  const isName = part.key === namedBy;
  const owner = isName ? noun : entry.name;
  return {
    ...part,
    address,
    factKey: address,
    label: `${part.label} (${owner})`,
    question:
      part.ask(entry.name) ??
      (part.kind === 'boolean'
        ? `${owner}: ${midSentence(part.label)}?`
        : `What is the ${midSentence(part.label)} for ${isName ? `this ${noun}` : owner}?`),
    when: (answers) => field.when(answers) && part.whenIn(entry.wholeValues, answers),
    check: (value, answers) => part.checkIn(value, entry.wholeValues, answers),
    entry: { list: field.address, id: entry.id, name: entry.name },
  };
}
