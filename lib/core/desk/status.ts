import type { Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import { isReady } from '@/lib/core/turns/questions';

export const CONVERSATION_STATUSES = ['planning', 'ready', 'taken-over', 'closed', 'cancelled'] as const;
export type ConversationStatus = (typeof CONVERSATION_STATUSES)[number];

/** A whole conversation in one word. */
export function statusOf(workflow: Workflow, state: State): ConversationStatus {
  if (state.ended) return state.ended.as;
  return state.takeover ? 'taken-over' : isReady(workflow, state) ? 'ready' : 'planning';
}
