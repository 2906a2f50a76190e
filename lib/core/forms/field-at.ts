import { answerOf, type Field, isList, type Workflow } from '@/lib/core/definition/workflow';
import { moreOf, placeInList, rootOf } from '@/lib/core/lists/addresses';
import { entryOf, fieldInEntry } from '@/lib/core/lists/entries';
import type { State } from '@/lib/core/state';
import { filledAnswers } from './answers';
import { noneOf } from './substitutes';

/** A draft, a scene or a conversation. */
export interface Holder {
  workflow: Workflow;
  state: State;
}

/**
 * The field at any address that an answer can have. The definition's own fields are only some of
 * them: a list has one for each value of each entry, and one for "Add another?".
 */
export function fieldAt({ workflow, state }: Holder, address = ''): Field | undefined {
  const root = workflow.fields.get(rootOf(address));
  if (!root) return undefined;
  if (address === root.address) return withOptions({ workflow, state }, root);
  if (root.substitute && address === noneOf(root.address))
    return { ...root.substitute.none, when: root.when };
  if (!isList(root)) return undefined;
  if (address === moreOf(root.address)) return { ...root.list.more, when: root.when };
  const { id, key = '' } = placeInList(address) ?? {};
  const part = root.list.parts.get(key);
  return id && part ? fieldInEntry(root, entryOf(state, root, id), part) : undefined;
}

/** Where a look-up finds a field's options, only a conversation knows them. */
export function withOptions({ workflow, state }: Holder, field: Field): Field {
  if (!field.optionsFrom || !field.catalogueFor) return field;
  const answers = filledAnswers(workflow, state);
  return answerOf(answers, field.optionsFrom)
    ? { ...field, options: field.catalogueFor(answers).worded }
    : field;
}
