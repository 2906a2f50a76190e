import type { Field, Workflow } from './definition/workflow';
import { valueIn } from './evidence';
import { factByKey, type State } from './state';

/** The fields that say who the traveler is: the workflow's `contact`, and its first name and phone. */
export function contactFields({
  fields,
  contact,
}: Workflow): Record<'name' | 'phone' | 'email', Field | undefined> {
  const first = (kind: Field['kind']) => [...fields.values()].find((field) => field.kind === kind);
  return { name: first('name'), phone: first('phone'), email: fields.get(contact ?? '') ?? first('email') };
}

/** A detail given before its form has started is a fact, and counts here too. */
export function contactDetail(state: State, field: Field | undefined): string | undefined {
  if (!field) return undefined;
  const [answer, fact] = [state.answers[field.address], factByKey(state, field.factKey)];
  if (answer?.status === 'filled') return String(answer.value);
  return fact && fact.status !== 'tentative' ? valueIn(field, fact)?.toString() : undefined;
}
