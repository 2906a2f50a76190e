import { asMarkdown, midSentence } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { isAgentSilent } from '@/lib/core/desk/desk';
import type { Draft } from '@/lib/core/draft';
import type { OperationOf } from '@/lib/core/operations';
import { actionAt } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import { nextQuestion } from '@/lib/core/turns/questions';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { controlsOf } from '@/lib/core/views/controls';
import { sceneOf } from '@/lib/core/views/scene';
import type { Fault } from './events';
import { isBlocked, unopened } from './faults';

export function openFaults(draft: Draft, faults: Fault[]): void {
  for (const fault of unopened(draft.state, faults)) draft.emit({ type: 'fault-opened', ...fault });
}

/** Leaves these, and no others, as the faults that block. */
export function setBlockingFaults(draft: Draft, faults: Fault[]): void {
  const blocking = draft.state.faults.filter(({ isBlocking }) => isBlocking).map(({ path }) => path);
  for (const path of blocking)
    if (!faults.some((fault) => fault.path === path)) draft.emit({ type: 'fault-closed', path });
  for (const fault of faults)
    if (!blocking.includes(fault.path)) draft.emit({ type: 'fault-opened', ...fault, isBlocking: true });
  // A card would no longer follow the answers that it shows. It is raised again with the rest.
  for (const { id, status } of faults.length > 0 ? draft.state.approvals : [])
    if (status === 'pending') draft.emit({ type: 'approval-withdrawn', approvalId: id });
}

/** A traveler who mends a fault by a correction gets a reply anyway. No model is called, as a deploy can mend thousands. */
export function announceMending(draft: Draft, before: State): void {
  const { workflow, state, context } = draft;
  const isMended = isBlocked(before) && !isBlocked(state) && !speaksForTraveler(context.actor);
  if (!isMended || state.turns.length > 0 || state.counts.turns === 0 || isAgentSilent(state)) return;
  const card = actionAt(
    { workflow, state },
    state.approvals.find(({ status }) => status === 'pending')?.action,
  );
  const text = [
    'The fault on our side is mended.',
    card && `The request for your ${midSentence(card.title)} is waiting for you to allow it.`,
    controlsOf(sceneOf(workflow, state, context.now))?.question,
  ]
    .filter(Boolean)
    .join(' ');
  const question = nextQuestion(workflow, state);
  draft.emit({ type: 'reply-sent', replyId: draft.nextId('mended'), text: asMarkdown(text), question });
}

export function closeFault(
  draft: Draft,
  { path }: OperationOf<'close-fault'>,
  stillFailing: Fault[],
): Refusal | undefined {
  if (!draft.state.faults.some((fault) => fault.path === path))
    return refuse('stale', 'That has left the queue.');
  if (stillFailing.some((fault) => fault.path === path))
    return refuse(
      'not-possible',
      'It still fails. Mend the workflow, or change the answer that it fails on.',
    );
  draft.emit({ type: 'fault-closed', path });
}
