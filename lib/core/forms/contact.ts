import type { Json } from '@/lib/core/base/json';
import { NO_PREFERENCE } from '@/lib/core/definition/field-kind';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { valueIn } from '@/lib/core/facts/evidence';
import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';

/** The fields that say who the traveler is: the workflow's `contact`, the phone that stands in for it or else the first, and the first name. */
export function contactFields({
  fields,
  contact,
}: Workflow): Record<'name' | 'phone' | 'email', Field | undefined> {
  const first = (kind: Field['kind']) =>
    [...fields.values()].find((field) => field.kind === kind && !field.isReadOnly && !field.sensitive);
  const email = fields.get(contact ?? '') ?? first('email');
  const substitute = fields.get(email?.substitute?.address ?? '');
  return {
    name: first('name'),
    phone: substitute?.kind === 'phone' && !substitute.sensitive ? substitute : first('phone'),
    email,
  };
}

/** What staff's lists show for a field. A detail given before its form has started is a fact, and counts too. */
export function givenValue(state: State, field: Field): Json | undefined {
  const [answer, fact] = [state.answers[field.address], factByKey(state, field.factKey)];
  if (answer?.value !== undefined) return answer.status === 'filled' ? answer.value : undefined;
  return fact && fact.status !== 'tentative' ? valueIn(field, fact) : undefined;
}

export const contactDetail = (state: State, field: Field | undefined) =>
  field && givenValue(state, field)?.toString();

/** The key of the fact that says how to reach a traveler, where no field does. */
export const REACH_AT = 'reachAt';

export function waysToReach(workflow: Workflow, state: State): string[] {
  const { phone, email } = contactFields(workflow);
  const given = [contactDetail(state, phone), contactDetail(state, email), factByKey(state, REACH_AT)?.value];
  return given.flatMap((way) => (way && way !== NO_PREFERENCE ? String(way) : []));
}

/** A field's answer, whether or not it counts now, or else the fact that waits for it, unless that was hedged. */
export function valueOnRecord(state: State, { address, factKey }: Field): Json | undefined {
  const fact = factByKey(state, factKey);
  return state.answers[address]?.value ?? (fact?.status === 'tentative' ? undefined : fact?.value);
}
