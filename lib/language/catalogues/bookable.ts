import type { Answers } from '@/lib/core/definition/definition';
import type { Action, Field, Workflow } from '@/lib/core/definition/workflow';

/** An action that is raised only when asked for, and the optional yes or no that asks for it. */
export interface Bookable {
  field: Field;
  action: Action;
}

/** Its label or a cue says so: "Book the stay", "reserve it". */
const isWordedAsBooking = ({ kind, required, label, cues = [] }: Field) =>
  kind === 'boolean' && !required && [label, ...cues].some((phrase) => /^(?:book|reserve)\b/i.test(phrase));

export function bookablesOf({ workflow, answers }: { workflow: Workflow; answers: Answers }): Bookable[] {
  return [...workflow.fields.values()].filter(isWordedAsBooking).flatMap((field) => {
    const given = (value: boolean) => ({
      ...answers,
      [field.form]: { ...answers[field.form], [field.key]: value },
    });
    const action = [...workflow.actions.values()].find(
      ({ each, when }) => !each && when(given(true)) && !when(given(false)),
    );
    return action ? { field, action } : [];
  });
}
