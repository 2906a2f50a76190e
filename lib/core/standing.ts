import type { Workflow } from './definition/workflow';
import { isReady } from './questions';
import type { State } from './state';

export const STANDINGS = ['planning', 'ready', 'taken-over', 'closed', 'cancelled'] as const;
export type Standing = (typeof STANDINGS)[number];

/** A whole conversation in one word. */
export function standingOf(workflow: Workflow, state: State): Standing {
  if (state.ended) return state.ended.as;
  return state.takeover ? 'taken-over' : isReady(workflow, state) ? 'ready' : 'planning';
}
