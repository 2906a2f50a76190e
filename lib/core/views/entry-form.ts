import { midSentence } from '@/lib/core/base/prose';
import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import { hasNone, noneOf } from '@/lib/core/forms/substitutes';
import { moreOf } from '@/lib/core/lists/addresses';
import { listIn } from '@/lib/core/lists/fold';
import { type Input, inputOf } from './inputs';
import type { Scene } from './scene';

/** Takes all of a new entry's values at once. */
export interface EntryForm {
  field: string;
  noun: string;
  /** Each `field` is a key within the entry. A conditional one turns on the entry's other values. */
  inputs: (Input & { need: 'required' | 'optional' | 'conditional' })[];
}

/** Undefined for a list that is full. */
export function entryFormOf(scene: Scene, { address, list }: ListField): EntryForm | undefined {
  if (listIn(scene.state, address).ids.length >= list.max) return undefined;
  return {
    field: address,
    noun: list.noun,
    // An entry's files are asked for once it is there.
    inputs: [...list.parts.values()]
      .filter(({ takes }) => !takes)
      .map((part) => ({
        ...inputOf(scene, part),
        field: part.key,
        need: !part.whenIn({}, scene.answers) ? 'conditional' : part.required ? 'required' : 'optional',
      })),
  };
}

/** A chip that says that there is nothing, or nothing more, to give for a field. */
export interface WayOut {
  field: string;
  value: 'yes' | 'no';
  label: string;
}

export function wayOutOf({ state }: Scene, field: Field): WayOut | undefined {
  const { address, label, substitute } = field;
  if (isList(field)) {
    const { length } = listIn(state, address).ids;
    const isOpen = length >= field.list.min && state.answers[moreOf(address)]?.value !== false;
    return isOpen
      ? { field: moreOf(address), value: 'no', label: length > 0 ? 'That’s all' : 'None' }
      : undefined;
  }
  return substitute && !hasNone(state, address) && state.answers[address]?.value === undefined
    ? { field: noneOf(address), value: 'yes', label: `I have no ${midSentence(label)}` }
    : undefined;
}
