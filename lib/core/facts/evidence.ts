import type { Json } from '@/lib/core/base/json';
import type { Evidence } from '@/lib/core/base/provenance';
import { type Field, fieldOfFact, itemsUsing, type Workflow } from '@/lib/core/definition/workflow';
import { filledAnswers, isUnderWay, validate } from '@/lib/core/forms/answers';
import { hasNone } from '@/lib/core/forms/substitutes';
import { isEvidenceKey } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import type { Fact } from './events';
import { factByKey } from './facts';

export const evidenceOf = ({ id, sequence, text, value }: Fact): Evidence => ({
  factId: id,
  sequence,
  text,
  value,
});

/** A hedge is evidence for nothing. */
export function isStrongEnough(field: Field, { status }: Fact): boolean {
  return status === 'verified' || (status === 'stated' && field.evidence !== 'verified');
}

/** A fact's own value, if it fits the field's schema. */
export function valueIn(field: Field, fact: Fact): Json | undefined {
  const parsed = fact.value === undefined ? undefined : validate(field, fact.value);
  return parsed?.ok ? parsed.value : undefined;
}

/** A field that preparation may fill, and the facts that it may cite for it. */
export interface Requirement {
  field: Field;
  /** The fact that the workflow names for the field. */
  keyed?: Fact;
  facts: Fact[];
}

/** Listed by the workflow, needed now and untouched. A retraction, a hedge, a "none", a decline and a file's value all count as a touch. */
export function requirementsOf(workflow: Workflow, state: State): Requirement[] {
  const answers = filledAnswers(workflow, state);
  // A fact with a purpose of its own is no evidence for another: a driver's phone is not the traveler's.
  const keys = [...workflow.fields.values()].map(({ prepareFrom }) => prepareFrom);
  const isLoose = ({ key }: Fact) =>
    key === undefined || !(fieldOfFact(workflow, key) || keys.includes(key) || isEvidenceKey(workflow, key));
  const isTouched = ({ address, factKey }: Field) =>
    state.answers[address] !== undefined ||
    hasNone(state, address) ||
    state.proposed.some(
      ({ operation, excerpt }) => excerpt && operation.type === 'answer' && operation.field === address,
    ) ||
    factByKey(state, factKey)?.status === 'tentative' ||
    itemsUsing(workflow, address).some((item) => state.items[item.address]?.status === 'declined');

  return [...workflow.fields.values()]
    .filter(
      (field) =>
        field.prepareFrom && isUnderWay(state, field.form) && field.when(answers) && !isTouched(field),
    )
    .map((field) => {
      const usable = state.facts.filter((fact) => isStrongEnough(field, fact));
      const keyed = [field.factKey, field.prepareFrom]
        .map((wanted) => usable.find(({ key }) => key === wanted))
        .find(Boolean);
      return { field, keyed, facts: keyed ? [keyed] : usable.filter(isLoose) };
    });
}

/** Only those with evidence that preparation has not yet seen for them. */
export function dueRequirements(workflow: Workflow, state: State): Requirement[] {
  return requirementsOf(workflow, state).filter(({ field, facts }) =>
    facts.some(({ sequence }) => sequence > (state.preparation.seenUpTo[field.address] ?? 0)),
  );
}
