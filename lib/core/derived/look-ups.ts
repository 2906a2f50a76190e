import { sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { dropEffects, queueEffect } from '@/lib/core/effects/queue';
import { valueIn } from '@/lib/core/facts/evidence';
import { factByKey } from '@/lib/core/facts/facts';
import { isUnderWay } from '@/lib/core/forms/answers';
import type { State } from '@/lib/core/state';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import type { Derived } from './compute';
import type { LookUp } from './events';

/** Undefined until all of them are filled. */
function inputsOf({ lookUp }: Field, answers: Answers): LookUp['inputs'] | undefined {
  const inputs = (lookUp?.from ?? []).map((address) => [address, answerOf(answers, address)] as const);
  return inputs.every(([, value]) => value !== undefined) ? Object.fromEntries(inputs) : undefined;
}

/** What was found for the answers as they are now. Staff can verify the fact by hand, for a service that is down. */
export function lookedUp({ state }: Draft, field: Field, answers: Answers): Derived | undefined {
  const [run, fact] = [state.lookUps[field.address], factByKey(state, field.factKey)];
  if (!run || fact?.status !== 'verified' || !sameValue(run.inputs, inputsOf(field, answers)))
    return undefined;
  const value = valueIn(field, fact);
  return value === undefined ? undefined : { value, derivation: { madeFrom: Object.keys(run.inputs) } };
}

/** Starts each look-up whose inputs have changed. The run for the old ones leaves the outbox, so its result is refused. */
export function reconcileLookUps(draft: Draft, answers: Answers): void {
  for (const field of draft.workflow.fields.values()) {
    if (!field.lookUp) continue;
    const { state } = draft;
    const run = state.lookUps[field.address];
    const inputs =
      isUnderWay(state, field.form) && field.when(answers) ? inputsOf(field, answers) : undefined;
    if (inputs && !sameValue(run?.inputs, inputs)) startLookUp(draft, field, { inputs }, answers);
    else if (run && !inputs) dropLookUp(draft, field);
    else if (run && !run.endedAt && state.answers[field.address]?.derivation) {
      dropEffects(draft, ({ id }) => id === run.effectId);
      draft.emit({ type: 'look-up-ended', field: field.address });
    }
  }
}

export function startLookUp(
  draft: Draft,
  { address, factKey }: Field,
  run: Pick<LookUp, 'inputs' | 'isRepeat'>,
  answers: Answers,
): void {
  dropEffects(draft, ({ id }) => id === draft.state.lookUps[address]?.effectId);
  const effectId = queueEffect(draft, { kind: 'look-up', field: address, answers });
  draft.emit({ type: 'look-up-started', field: address, factId: factIdOfKey(factKey), effectId, ...run });
}

export function dropLookUp(draft: Draft, { address, factKey }: Pick<Field, 'address' | 'factKey'>): void {
  dropEffects(draft, ({ id }) => id === draft.state.lookUps[address]?.effectId);
  draft.emit({ type: 'look-up-dropped', field: address, factId: factIdOfKey(factKey) });
}

export type LookUpStatus = 'running' | 'failed' | 'found' | 'not-found';

/** Undefined while it waits for its inputs. One that has `failed` is tried again for as long as the outbox tries. */
export function lookUpStatus(state: State, address: string): LookUpStatus | undefined {
  const run = state.lookUps[address];
  if (!run) return undefined;
  if (run.endedAt) return state.answers[address]?.derivation ? 'found' : 'not-found';
  return state.effects.find(({ id }) => id === run.effectId)?.error ? 'failed' : 'running';
}

/** The fields whose look-ups have yet to answer. */
export const awaitedLookUps = ({ lookUps }: State) =>
  Object.keys(lookUps).filter((address) => !lookUps[address]?.endedAt);
