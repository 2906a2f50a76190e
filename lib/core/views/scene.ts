import { dateIn, timeIn } from '@/lib/core/base/calendar';
import type { Answers } from '@/lib/core/definition/definition';
import type { Workflow } from '@/lib/core/definition/workflow';
import { filledAnswers } from '@/lib/core/forms/answers';
import { showDate } from '@/lib/core/forms/display';
import type { State } from '@/lib/core/state';

/** What every view, reader and reply works from: a definition, a state and a day. */
export interface Scene {
  workflow: Workflow;
  state: State;
  answers: Answers;
  today: string;
  /** The instant, where the day is not enough. */
  now?: string;
}

export function sceneOf(workflow: Workflow, state: State, now: string): Scene {
  return {
    workflow,
    state,
    answers: filledAnswers(workflow, state),
    today: dateIn(workflow.timeZone, now),
    now,
  };
}

/** "Fri 5 Mar, 14:30" in the workflow's time zone, which is the one that the whole team reads. */
export function showInstant({ workflow: { timeZone }, today }: Scene, instant: string): string {
  const date = dateIn(timeZone, instant);
  return `${date === today ? 'Today' : showDate(date, today)}, ${timeIn(timeZone, instant)}`;
}
