import { addSeconds } from '@/lib/core/base/calendar';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { queueEmail } from '@/lib/core/effects/email';
import { closeFault } from '@/lib/core/faults/fault-operations';
import { checkFlagIsOpen } from '@/lib/core/flags/flag-operations';
import { showDate } from '@/lib/core/forms/display';
import { followUps } from '@/lib/core/goals/progress';
import type { Grounds } from '@/lib/core/grounding/grounding';
import type { DeskOperation, OperationOf } from '@/lib/core/operations';
import { blockingFaults } from '@/lib/core/reconcile';
import { reveal } from '@/lib/core/sensitive/reveal';
import { checkMessage } from '@/lib/core/turns/message';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { mayTravelerReopen, nameOf, QUIET, READY } from './desk';
import { handBackOnPurpose, say, takeOver } from './takeover';
import { followUpKey, tasksAt } from './tasks';

export function applyAtDesk(draft: Draft, operation: DeskOperation, grounds: Grounds): Refusal | undefined {
  if (speaksForTraveler(draft.context.actor) && !isOpenToTraveler(draft, operation))
    return refuse('policy', 'Only our team can do that.');
  switch (operation.type) {
    case 'take-over':
      return takeOver(draft);
    case 'hand-back':
      return handBackOnPurpose(draft, operation);
    case 'say':
      return (
        (operation.flagId ? checkFlagIsOpen(draft, operation.flagId) : undefined) ?? say(draft, operation)
      );
    case 'end-conversation':
      return end(draft, operation);
    case 'reopen-conversation':
      if (draft.state.ended) draft.emit({ type: 'conversation-reopened' });
      return;
    case 'add-note':
      draft.emit({ type: 'note-added', text: operation.text.trim().toWellFormed() });
      return checkMessage(operation.text);
    case 'close-fault':
      return closeFault(draft, operation, blockingFaults(draft));
    case 'reveal':
      return reveal(draft, operation);
    case 'remind':
      return remind(draft, operation, grounds);
    default:
      return handleTask(draft, operation);
  }
}

/** A traveler may cancel or reopen by their own tap. A model that speaks for them may do neither. */
function isOpenToTraveler({ context, state }: Draft, operation: DeskOperation): boolean {
  if (context.actor.kind !== 'traveler') return false;
  return operation.type === 'end-conversation'
    ? operation.as === 'cancelled'
    : operation.type === 'reopen-conversation' && mayTravelerReopen(state);
}

function end(draft: Draft, { as, reason }: OperationOf<'end-conversation'>): Refusal | undefined {
  const { ended } = draft.state;
  if (ended)
    return refuse(
      'stale',
      `${nameOf(ended.by, draft.workflow.people)} has ${ended.as} this ${draft.workflow.noun} already.`,
    );
  draft.emit({ type: 'conversation-ended', as, reason: reason?.trim() || undefined });
}

function remind(draft: Draft, { item }: OperationOf<'remind'>, { today }: Grounds): Refusal | undefined {
  const followUp = followUps(draft.workflow, draft.state).find((each) => each.item === item);
  if (!followUp) return refuse('stale', 'That is no longer put off, so it needs no reminder.');
  const { snoozedUntil = '' } = draft.state.handling[followUpKey(item)] ?? {};
  if (snoozedUntil > draft.context.now)
    return refuse(
      'stale',
      'This is snoozed, so they may have been reminded already. Wake it to remind them.',
    );
  const { title, due } = followUp;
  const text = `A reminder from our team: we still need “${title}”${due && due >= today ? `, by ${showDate(due, today)}` : ''}.`;
  draft.emit({ type: 'news-posted', news: { text } });
  queueEmail(draft, text);
  return handleTask(draft, { type: 'snooze-task', task: followUpKey(item), hours: 24 });
}

function handleTask(
  draft: Draft,
  operation: OperationOf<'claim-task' | 'release-task' | 'snooze-task' | 'finish-task'>,
): Refusal | undefined {
  const { actor, now } = draft.context;
  const { task } = operation;
  const open = tasksAt(draft.workflow, draft.state, now).find(({ key }) => key === task);
  if (!open) return refuse('stale', 'That has left the queue.');
  if (operation.type === 'snooze-task') {
    const until = operation.hours > 0 ? addSeconds(now, operation.hours * 3600) : undefined;
    draft.emit({ type: 'task-snoozed', task, until });
    return;
  }
  if (operation.type === 'finish-task') {
    if (task !== READY && task !== QUIET)
      return refuse('policy', 'That leaves the queue when its cause does.');
    draft.emit({ type: 'task-done', task });
    return;
  }
  const holder = open.claimedBy;
  const isOthers = holder && holder.id !== actor.id && operation.from !== holder.id;
  if (isOthers) return refuse('stale', `${nameOf(holder)} has claimed this.`);
  draft.emit({ type: operation.type === 'claim-task' ? 'task-claimed' : 'task-released', task });
}
