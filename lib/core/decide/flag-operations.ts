import { filledAnswers } from '@/lib/core/answers';
import type { OperationOf } from '@/lib/core/commands';
import { actionCompleting, type Field } from '@/lib/core/definition/workflow';
import { speaksForTraveler } from '@/lib/core/edit-history';
import { evidenceOf } from '@/lib/core/evidence';
import type { Flag } from '@/lib/core/flags';
import { midSentence } from '@/lib/core/prose';
import { type Refusal, refuse } from '@/lib/core/refusal';
import { progressOf } from '@/lib/core/requests';
import { factByKey } from '@/lib/core/state';
import { checkNotPast } from './answer-operations';
import { inputsOf } from './approvals';
import type { Draft } from './draft';
import type { Grounds } from './grounding';
import { dropEffects } from './outbox';

export function resolveFlag(
  draft: Draft,
  operation: OperationOf<'resolve-flag'>,
  grounds: Grounds,
): Refusal | undefined {
  const { flagId, resolution } = operation;
  const { workflow, state } = draft;
  const isTraveler = speaksForTraveler(draft.context.actor);
  const flag = state.flags.find(({ id }) => id === flagId);
  if (!flag) return refuse('not-found', 'There is no such flag.');
  if (flag.status === 'resolved') return refuse('stale', `This was settled already. ${flag.reason}`);
  if (isTraveler && flag.settledBy === 'operator')
    return refuse('policy', 'Someone on our team has to check this.');
  const reason = (operation.reason ?? grounds.source.quote ?? '').trim();
  if (!reason) return refuse('invalid-value', 'Resolving a flag needs a reason.');

  draft.emit({ type: 'flag-resolved', flagId, resolution, reason });
  const field = flag.settledBy === 'traveler' ? workflow.fields.get(flag.target) : undefined;
  if (!isTraveler) {
    const subject = midSentence(
      field?.label ?? actionCompleting(workflow, flag.target)?.title ?? state.items[flag.target]?.title ?? '',
    );
    const result =
      resolution === 'keep'
        ? 'stays as it was'
        : flag.cause === 'unwanted'
          ? 'is cancelled'
          : 'has been updated';
    draft.emit({
      type: 'news-posted',
      news: { text: `Our team has checked your ${subject}, and it ${result}.` },
    });
  }
  if (resolution === 'keep') return;
  return field ? acceptForAnswer(draft, field, flag, grounds) : acceptForItem(draft, flag, grounds);
}

/** Takes the evidence's new value. Where it has none, the answer goes, to be asked for afresh. */
function acceptForAnswer(draft: Draft, field: Field, flag: Flag, grounds: Grounds): Refusal | undefined {
  const { workflow, state } = draft;
  const value = flag.differences[0]?.after;
  const fact = state.facts.find(({ id }) => id === state.answers[field.address]?.source.evidence?.factId);
  if (value === undefined || !fact) {
    draft.emit({ type: 'answer-retracted', field: field.address, source: grounds.source });
    return;
  }
  const problem = field.check?.(value, filledAnswers(workflow, state));
  const source = { ...grounds.source, evidence: evidenceOf(fact) };
  draft.emit({ type: 'answer-recorded', field: field.address, value, source });
  return problem ? refuse('invalid-value', problem) : checkNotPast(field, value, grounds);
}

/** Records what a person has agreed with the supplier. Nothing is sent. */
function acceptForItem(draft: Draft, { target, cause }: Flag, { source }: Grounds): undefined {
  const { workflow, state } = draft;
  const action = actionCompleting(workflow, target);
  const { approval, request } = (action && progressOf(state, action.key)) ?? {};
  if (cause === 'inputs' && action && approval) {
    const inputs = inputsOf(action, filledAnswers(workflow, state));
    draft.emit({ type: 'approval-amended', approvalId: approval.id, inputs });
    // What has not gone out yet holds the old details.
    dropEffects(draft, ({ work }) => work.kind === 'webhook' && work.inboxId === request?.id);
    return;
  }

  const fact = factByKey(state, workflow.items.get(target)?.verifiedBy);
  if (cause === 'unwanted' && fact) draft.emit({ type: 'fact-retracted', factId: fact.id, source });
  if (cause === 'unwanted' && request?.status === 'pending') {
    draft.emit({ type: 'inbox-resolved', inboxId: request.id, outcome: 'failure', response: 'Cancelled' });
    dropEffects(draft, ({ work }) => work.kind === 'webhook' && work.inboxId === request.id);
  }
  const stillStands = cause === 'evidence' && fact?.status === 'verified';
  if (approval && !stillStands) draft.emit({ type: 'approval-outdated', approvalId: approval.id });
  // With its link gone, the item is assessed afresh against the evidence as it now is.
  draft.emit({ type: 'item-changed', item: target, status: 'pending', links: [] });
}
