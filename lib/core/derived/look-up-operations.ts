import { dateIn } from '@/lib/core/base/calendar';
import type { Json } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { keepAsFact } from '@/lib/core/facts/fact-operations';
import { filledAnswers } from '@/lib/core/forms/answers';
import { showLabelled } from '@/lib/core/forms/display';
import type { OperationOf } from '@/lib/core/operations';
import { reconcile } from '@/lib/core/reconcile';
import { sealDerived } from '@/lib/core/sensitive/seal';
import { holdsSeal } from '@/lib/core/sensitive/seals';
import { isAsked, nextQuestion } from '@/lib/core/turns/questions';
import { lookUpStatus, startLookUp } from './look-ups';

/** Keeps what a look-up found. It is news only if someone is waiting to hear, or it changes what the traveler is to do next. */
export function endLookUp(draft: Draft, address: string, result: Json | undefined, hadFailed: boolean): void {
  const { workflow, context } = draft;
  const field = workflow.fields.get(address);
  draft.emit({ type: 'look-up-ended', field: address });
  if (!field) return;
  const isFromSealed = holdsSeal(draft.state.lookUps[address]?.inputs);
  const found = result === undefined ? result : sealDerived(draft, field, result, isFromSealed);
  const today = dateIn(workflow.timeZone, context.now);
  const source = { actor: context.actor, channel: context.channel, at: context.now };
  const before = nextQuestion(workflow, draft.state);
  if (found !== undefined) keepAsFact(draft, field, { value: found, status: 'verified', source }, today);
  reconcile(draft);

  const next = nextQuestion(workflow, draft.state);
  const isSame = next && (isAsked(draft.state, next) || JSON.stringify(next) === JSON.stringify(before));
  // A checkpoint that is still running will have the last word.
  const isChecking = Object.values(draft.state.checkpoints).some(({ status }) => status === 'running');
  const isAwaited = hadFailed || draft.state.lookUps[address]?.isRepeat;
  if (!isAwaited && (isSame || (!next && isChecking))) return;
  const text =
    found === undefined
      ? `We looked up the ${midSentence(field.label)}, and found nothing.`
      : `We have looked this up. ${showLabelled(field, found, today)}.`;
  draft.emit({ type: 'news-posted', news: { text } });
}

/** The first failure is told, and so is the last. */
export function tellOfFailure(
  draft: Draft,
  address: string,
  { isFirst, isLast }: Record<'isFirst' | 'isLast', boolean>,
): void {
  const field = draft.workflow.fields.get(address);
  if (!field || !(isFirst || isLast)) return;
  const next = isLast ? 'It is waiting for someone on our team.' : 'We’ll keep trying.';
  const text = `We haven’t been able to look up the ${midSentence(field.label)}. ${next}`;
  draft.emit({ type: 'news-posted', news: { text } });
}

/** For one that has failed, or whose result has grown old. */
export function lookUpAgain(
  draft: Draft,
  { field: address }: OperationOf<'look-up-again'>,
): Refusal | undefined {
  const { workflow, state } = draft;
  const [field, run] = [workflow.fields.get(address), state.lookUps[address]];
  if (!field?.lookUp) {
    const known = [...workflow.fields.values()].flatMap((each) => (each.lookUp ? each.address : []));
    return refuse('unknown-target', `There is no look-up "${address}".`, known);
  }
  if (!run) return refuse('not-possible', `The ${midSentence(field.label)} can’t be looked up yet.`);
  if (lookUpStatus(state, address) !== 'running')
    startLookUp(draft, field, { inputs: run.inputs, isRepeat: true }, filledAnswers(workflow, state));
}
