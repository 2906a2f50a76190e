import { filledAnswers } from '@/lib/core/answers';
import { dateIn } from '@/lib/core/calendar';
import type { Answers } from '@/lib/core/definition/definition';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';

/** What every view, reader and reply works from: a definition, a state and a day. */
export interface Scene {
  workflow: Workflow;
  state: State;
  answers: Answers;
  today: string;
}

export function sceneOf(workflow: Workflow, state: State, now: string): Scene {
  return { workflow, state, answers: filledAnswers(workflow, state), today: dateIn(workflow.timeZone, now) };
}
