import { type Json, mapTexts } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import type { Setup } from '@/lib/core/definition/definition';
import { type Field, fieldOfFact, type Workflow } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { validate } from '@/lib/core/forms/answers';
import { showValue } from '@/lib/core/forms/display';
import { mapEntries } from '@/lib/core/lists/parts';
import { mayInherit } from './fields';
import { hideValues, hiding } from './hide';
import { isSeal, MASK, sealFor, unseal } from './seals';
import { asShaped } from './shapes';

export const holdsSensitive = (field: Field | undefined): field is Field =>
  [field, ...(field?.list?.parts.values() ?? [])].some((each) => each?.sensitive);

function keep(draft: Draft, value: Json, isWorkedOut?: true): string {
  const seal = sealFor(draft.state.vault, value);
  const known = draft.state.vault?.[seal];
  if (!known || (known.isWorkedOut && !isWorkedOut))
    draft.emit({ type: 'value-sealed', seal, value, isWorkedOut });
  return seal;
}

/** A given value as it is to be stored. */
export function seal(draft: Draft, field: Field | undefined, value: Json): Json {
  const { list } = field ?? {};
  if (list && Array.isArray(value))
    return mapEntries(value, (each, key) => seal(draft, list.parts.get(key), each));
  return holdsSensitive(field) && !isSeal(value) && value !== field.noPreference ? keep(draft, value) : value;
}

/** A computed or looked-up value as it is to be stored. */
export function sealDerived(draft: Draft, field: Field, value: Json, isFromSealed: boolean): Json {
  if (field.sensitive) return keep(draft, value);
  if (isFromSealed && mayInherit(draft.workflow, field)) return keep(draft, value, true);
  return draft.state.vault ? mapTexts(value, hiding(draft.state.vault)) : value;
}

/** Runs a sensitive field's schema on a value in any spacing, or on what a seal stands for. A model has only seals to give. */
export function validateSensitive({ context, state }: Draft, field: Field, given: Json): Result<Json> {
  if (context.actor.kind === 'model' && !isSeal(given) && given !== field.noPreference)
    return { ok: false, refusal: notForModels(field) };
  const value = unseal(given, state.vault);
  if (isSeal(value)) return refused('invalid-value', `Please give the whole ${midSentence(field.label)}.`);
  const parsed = validate(field, value);
  if (parsed.ok) return parsed;
  const shaped = typeof value === 'string' && asShaped(field, value);
  return shaped
    ? validate(field, shaped)
    : { ok: false, refusal: withoutValue(parsed.refusal, field, value) };
}

export const notForModels = ({ label }: Field) =>
  refuse(
    'policy',
    `The ${midSentence(label)} is sensitive, so it is given in its own box, and was not saved.`,
  );

/** A refusal is stored, and may quote what it refuses. */
export const withoutValue = (refusal: Refusal, field: Field, value: Json, today = ''): Refusal =>
  field.sensitive
    ? { ...refusal, message: hideValues(refusal.message, [value, showValue(field, value, today)]) }
    : refusal;

/** A definition can turn on whether a sensitive opening fact is there, but not on its value. */
export function sealSetup(workflow: Workflow, setup: Setup): Setup {
  const facts = Object.entries(setup.facts).map(([key, value]) => [
    key,
    value !== undefined && holdsSensitive(fieldOfFact(workflow, key)) ? MASK : value,
  ]);
  return { ...setup, facts: Object.fromEntries(facts) };
}
