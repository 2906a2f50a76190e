import { addSeconds } from '@/lib/core/base/calendar';
import type { Command } from '@/lib/core/commands';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { waysToReach } from '@/lib/core/forms/contact';
import type { State } from '@/lib/core/state';
import { isReady, openQuestions } from '@/lib/core/turns/questions';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { QUIET, READY } from './desk';

/**
 * Records the moments that a workflow's `raiseTasks` counts from. They are events, and are never
 * worked out from the past, so that turning it on doesn't fill the queue with old conversations.
 */
export function noteMoments(draft: Draft, before: State, { type }: Command): void {
  const { workflow, state, context } = draft;
  const { whenReady, whenQuietForHours } = workflow.raiseTasks ?? {};
  if (type === 'start' || type === 'adopt' || draft.events.length === 0 || state.ended) return;

  if (whenReady && !state.readyAt && isReady(workflow, state) && !isReady(workflow, before))
    draft.emit({ type: 'became-ready' });

  const isHeard = type === 'receive-message' || (type === 'record' && speaksForTraveler(context.actor));
  if (whenQuietForHours && !state.activeAt && isHeard && waysToReach(workflow, state).length > 0)
    draft.emit({ type: 'became-reachable' });
}

/** A quiet one's `since` may be still to come. */
export function raisedTasks(workflow: Workflow, state: State) {
  const { whenReady, whenQuietForHours: hours } = workflow.raiseTasks ?? {};
  const { readyAt, activeAt, handling } = state;
  if (whenReady && readyAt && isReady(workflow, state))
    return handling[READY]?.doneBy ? [] : [{ key: READY, since: readyAt } as const];
  if (hours && activeAt && !handling[QUIET]?.doneBy && isWorthChasing(workflow, state))
    return [{ key: QUIET, since: addSeconds(activeAt, hours * 3600) } as const];
  return [];
}

/** Someone who is waiting for us has not gone quiet. */
function isWorthChasing(workflow: Workflow, state: State): boolean {
  const isWaitingForUs =
    state.takeover || state.inbox.some(({ status, approvalId }) => status === 'pending' && !approvalId);
  return (
    !isWaitingForUs &&
    waysToReach(workflow, state).length > 0 &&
    (state.approvals.some(({ status }) => status === 'pending') || openQuestions(workflow, state).length > 0)
  );
}
