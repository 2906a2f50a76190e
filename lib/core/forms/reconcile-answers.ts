import { type Json, sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import { computeValue } from '@/lib/core/derived/compute';
import { lookedUp } from '@/lib/core/derived/look-ups';
import type { Draft } from '@/lib/core/draft';
import { moreOf } from '@/lib/core/lists/addresses';
import { assessList } from '@/lib/core/lists/assess-list';
import { listIn } from '@/lib/core/lists/fold';
import { checkWhole } from '@/lib/core/lists/spread';
import { spreadWholeLists } from '@/lib/core/lists/whole-lists';
import { attachVault, unseal, vaultOf } from '@/lib/core/sensitive/seals';
import { isUnderWay, noAnswers, setAnswer, validate } from './answers';
import type { Answer, Derivation, Validity } from './events';

/** What a field's answer should be, under the other answers. */
interface Assessment {
  value?: Json;
  validity?: Validity;
  /** Present where the value is worked out, and not given. */
  derivation?: Derivation;
  /** A list's values whose status has to change. */
  changed?: [address: string, Validity][];
}

/** Brings each derived value, and each answer's status, up to date. */
export function reconcileAnswers(draft: Draft): void {
  spreadWholeLists(draft);
  for (const [field, { value, validity, derivation, changed = [] }] of assessments(draft)) {
    for (const [address, each] of changed) setValidity(draft, address, each);
    if (!isAsDerived(draft.state.answers[field], value, derivation))
      draft.emit({ type: 'answer-derived', field, ...(derivation && { value, derivation }) });
    if (validity) setValidity(draft, field, validity);
  }
}

function isAsDerived(stored: Answer | undefined, value: Json | undefined, derivation?: Derivation): boolean {
  if (!stored?.derivation) return !derivation;
  // The order of a list's entries and of a quote's lines is part of what is shown.
  return sameValue(stored.derivation, derivation) && JSON.stringify(stored.value) === JSON.stringify(value);
}

function setValidity(draft: Draft, field: string, validity: Validity): void {
  const stored = draft.state.answers[field];
  if (validity.status === 'invalid') {
    const isKnown =
      stored?.status === 'invalid' && (!stored.derivation || stored.problem === validity.problem);
    if (!isKnown) draft.emit({ type: 'answer-invalidated', field, problem: validity.problem });
  } else if (stored?.status !== validity.status)
    draft.emit({ type: validity.status === 'held' ? 'answer-held' : 'answer-restored', field });
}

/**
 * Starts from no answers and lets each one in while its condition and rules hold, until nothing
 * moves. Holding cascades, and the result depends on what was given alone.
 */
function assessments(draft: Draft): Map<string, Assessment> {
  const { workflow, state } = draft;
  const fields = [...workflow.fields.values()].filter(
    (field) => state.answers[field.address] || field.compute || field.lookUp || field.list,
  );
  const answers = attachVault(noAnswers(workflow), state.vault);
  const result = new Map<string, Assessment>();
  // Conditions without a cycle settle within one pass for each answer.
  for (let pass = 0, moved = true; moved && pass <= fields.length; pass++) {
    moved = false;
    for (const field of fields) {
      const [was, is] = [result.get(field.address), assess(draft, field, answers)];
      moved ||= was?.validity?.status !== is.validity?.status || !sameValue(was?.value, is.value);
      result.set(field.address, is);
      setAnswer(answers, field, is.validity?.status === 'filled' ? is.value : undefined);
    }
  }
  return result;
}

function assess(draft: Draft, field: Field, answers: Answers): Assessment {
  const { state } = draft;
  const stored = state.answers[field.address];
  const isAbandoned = state.forms[field.form] === 'abandoned';
  if (isList(field) && !isFromBeforeList(draft, field)) {
    const isTouched = stored || state.lists[field.address] || state.answers[moreOf(field.address)];
    if (!isTouched) return {};
    const list = assessList(state, field, answers);
    const applies = isUnderWay(state, field.form) && field.when(answers);
    return { ...list, validity: list.value && validityOf(field, list.value, answers, applies) };
  }
  const derive = field.compute ? computeValue : field.lookUp && lookedUp;
  const derived = derive && !isAbandoned && field.when(answers) ? derive(draft, field, answers) : undefined;
  // It may have sealed a value.
  attachVault(answers, draft.state.vault);
  if (derived) return { ...derived, validity: ruleOn(field, derived.value, answers) };

  const { value } = (stored?.derivation ? stored.given : stored) ?? {};
  if (value === undefined) return {};
  // An answer from before its field came to be derived is kept, and doesn't count.
  return {
    value,
    validity: validityOf(field, value, answers, !field.isReadOnly && !isAbandoned && field.when(answers)),
  };
}

/** An answer from before its field became a list can't be made into entries. It stands, as invalid, until one is given. */
function isFromBeforeList({ state }: Draft, field: ListField): boolean {
  const { value, derivation } = state.answers[field.address] ?? {};
  if (value === undefined || derivation || listIn(state, field.address).ids.length > 0) return false;
  return checkWhole(state, field, { type: 'answer', field: field.address, value }) !== undefined;
}

function validityOf(field: Field, value: Json, answers: Answers, applies: boolean): Validity {
  if (!applies) return { status: 'held' };
  const parsed = validate(field, unseal(value, vaultOf(answers)));
  return parsed.ok ? ruleOn(field, value, answers) : { status: 'invalid', problem: parsed.refusal.message };
}

function ruleOn(field: Field, value: Json, answers: Answers): Validity {
  const problem = field.check?.(value, answers);
  return problem ? { status: 'invalid', problem } : { status: 'filled' };
}
