import { standInField } from '@/lib/core/definition/compile-field';
import { type Field, isList } from '@/lib/core/definition/workflow';
import type { Flag } from '@/lib/core/flags/events';
import { isOnField, openFlags } from '@/lib/core/flags/flags';
import { showValue } from '@/lib/core/forms/display';
import type { FieldStatus } from '@/lib/core/forms/events';
import { fieldAt } from '@/lib/core/forms/field-at';
import { hasNone, isNeeded } from '@/lib/core/forms/substitutes';
import { rootOf } from '@/lib/core/lists/addresses';
import { type DerivedPart, derivedPartOf, isDerived } from './derived-rows';
import { type ListPart, listPartOf } from './list-rows';
import type { Scene } from './scene';

export interface FieldRow {
  field: string;
  label: string;
  status: FieldStatus;
  required: boolean;
  isAsked: boolean;
  shown?: string;
  /** Why the answer is held or invalid. */
  why?: string;
  inferred?: boolean;
  isPrepared?: boolean;
  isRemembered?: boolean;
  /** The badge notes that name what was chosen. */
  notes?: string[];
  entries?: ListPart['entries'];
  /** Present where nobody gives the value. */
  derived?: DerivedPart;
}

/** A stand-in for a field that the definition has dropped, so that its answer can still be shown. */
export function formerField({ workflow, state }: Scene, address: string): Field | undefined {
  if (fieldAt({ workflow, state }, address) || !Object.hasOwn(state.answers, address)) return undefined;
  return standInField(address, state.answers[address]?.value);
}

export function fieldRow(scene: Scene, field: Field, asked = ''): FieldRow {
  const { state } = scene;
  const { address, label } = field;
  const row: FieldRow = {
    field: address,
    label,
    required: isNeeded(state, field),
    isAsked: address === (isList(field) ? rootOf(asked) : asked),
    ...answerPartOf(scene, field),
  };
  if (isList(field)) return { ...row, ...listPartOf(scene, field) };
  if (isDerived(state, field)) return { ...row, derived: derivedPartOf(scene, field) };
  return row.status === 'empty' && hasNone(state, address) ? { ...row, shown: 'None' } : row;
}

const DOUBTS: Partial<Record<Flag['cause'], string>> = {
  evidence: 'what it came from has changed',
  unheard: 'we may have misheard it',
  outnumbered: 'more than that are listed',
};

function answerPartOf({ state, today }: Scene, field: Field): Partial<FieldRow> & Pick<FieldRow, 'status'> {
  const answer = state.answers[field.address];
  if (answer?.value === undefined) return { status: 'empty' };
  const flag = openFlags(state).find((each) => each.target === field.address && isOnField(each));
  const doubt = flag && `To review: ${DOUBTS[flag.cause] ?? 'it differs from what we confirmed'}`;
  const whileHeld =
    state.forms[field.form] === 'abandoned' ? 'kept in case you return to this' : field.whileHeld;
  return {
    status: answer.status,
    shown: isList(field) ? undefined : showValue(field, answer.value, today),
    why: answer.status === 'invalid' ? answer.problem : answer.status === 'held' ? whileHeld : doubt,
    isPrepared: answer.source.actor.kind === 'preparer',
    isRemembered: answer.source.rememberedFrom !== undefined,
    inferred: answer.source.inferred,
  };
}
