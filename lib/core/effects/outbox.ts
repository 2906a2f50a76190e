import { midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { CommandOf } from '@/lib/core/commands';
import { endLookUp, tellOfFailure } from '@/lib/core/derived/look-up-operations';
import type { Draft } from '@/lib/core/draft';
import type { OperationOf } from '@/lib/core/operations';
import { actionOfWebhook } from '@/lib/core/requests/actions';
import { eventsOfEnding, type ToolEnding } from '@/lib/core/requests/tool-outcomes';
import { nextQuestion } from '@/lib/core/turns/questions';
import { runnableEffects } from './effects';
import type { Effect, Work } from './events';

const NOT_YOURS = refuse('stale', 'The effect is done, or another worker has it.');

/** Takes an effect that is due, or renews the claim on it. */
export function claimEffect(
  draft: Draft,
  { effectId, claim, expiresAt, replaces }: CommandOf<'claim-effect'>,
): Refusal | undefined {
  const { state, context } = draft;
  const isOurs = state.effects.some((effect) => effect.id === effectId && effect.claim === claim);
  const isDue = runnableEffects(state).some(
    (effect) => effect.id === effectId && effect.claim === replaces && effect.dueAt <= context.now,
  );
  if (!isOurs && !isDue) return NOT_YOURS;
  draft.emit({ type: 'effect-claimed', effectId, claim, expiresAt });
}

export function endEffect(
  draft: Draft,
  { effectId, claim, ending }: CommandOf<'end-effect'>,
): Refusal | undefined {
  const effect = draft.state.effects.find((each) => each.id === effectId && each.claim === claim);
  if (!effect) return NOT_YOURS;
  const { work } = effect;
  if ('error' in ending) {
    draft.emit({ type: 'effect-failed', effectId, ...ending });
    if (work.kind === 'look-up')
      tellOfFailure(draft, work.field, { isFirst: !effect.error, isLast: !ending.retryAt });
    if (ending.retryAt) return;
    tellOfDeath(draft, work);
    endTool(draft, effect, 'died');
    return;
  }
  draft.emit({ type: 'effect-done', effectId });
  endTool(draft, effect, ending);
  if (work.kind === 'look-up') endLookUp(draft, work.field, ending.found, effect.error !== undefined);
  if (work.kind !== 'checkpoint') return;
  draft.emit({ type: 'checkpoint-ended', form: work.form, problem: ending.problem });
  if (ending.problem && ending.problem === draft.state.checkpoints[work.form]?.told) return;
  // A pass is no reason to interrupt a traveler who has a question to answer.
  if (!ending.problem && nextQuestion(draft.workflow, draft.state)) return;
  const { title } = draft.workflow.forms.get(work.form) ?? {};
  draft.emit({ type: 'news-posted', news: { text: ending.problem ?? `“${title}” has passed our check.` } });
}

function endTool(draft: Draft, effect: Effect, ending: ToolEnding): void {
  for (const event of eventsOfEnding(draft, effect, ending)) draft.emit(event);
}

/** A supplier may have had the request without our knowing, so it stays pending for a person to look into. */
function tellOfDeath(draft: Draft, work: Work): void {
  const action = work.kind === 'webhook' ? actionOfWebhook(draft, work) : undefined;
  const form = work.kind === 'checkpoint' ? draft.workflow.forms.get(work.form) : undefined;
  const trouble = action
    ? `We haven’t been able to reach ${action.recipient}, so your ${midSentence(action.title)} is not confirmed.`
    : form && `We haven’t been able to check “${form.title}”.`;
  if (trouble)
    draft.emit({ type: 'news-posted', news: { text: `${trouble} It is waiting for someone on our team.` } });
}

export function settleDeadEffect(
  draft: Draft,
  { type, effectId }: OperationOf<'retry-effect' | 'drop-effect'>,
): Refusal | undefined {
  const effect = draft.state.effects.find(({ id }) => id === effectId);
  if (!effect) return refuse('not-found', 'There is no such effect in the outbox.');
  if (type === 'drop-effect' && effect.work.kind === 'checkpoint')
    return refuse('not-possible', 'A form can’t be completed without its check.');
  if (type === 'drop-effect' && effect.work.kind === 'look-up')
    return refuse('not-possible', 'A look-up has to be tried again, or its fact added by hand.');
  if (type === 'drop-effect' && effect.work.kind === 'forget')
    return refuse('not-possible', 'What a traveler has had us forget has to be forgotten whole.');
  if (!effect.isDead) return;
  draft.emit({ type: type === 'retry-effect' ? 'effect-retried' : 'effect-dropped', effectId });
  if (type === 'drop-effect') endTool(draft, effect, 'dropped');
}
