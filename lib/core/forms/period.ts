import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';
import { givenValue } from './contact';

/** The first and last day of what a conversation is about: by its calendar or sheet, or else its first date. */
export function periodOf(
  workflow: Workflow,
  state: State,
): { field: Field; from: string; to: string } | undefined {
  const dates = [...workflow.fields.values()].filter(
    ({ kind, remembered }) => kind === 'date' && !remembered,
  );
  const dayOf = (field?: Field) => /^\d{4}-\d\d-\d\d$/.exec(String(field && givenValue(state, field)))?.[0];
  const named = [
    workflow.calendar?.[0]?.date,
    workflow.sheet?.date,
    ...workflow.summary,
    dates.find(({ after }) => after)?.after,
  ];
  const field =
    named.map((address) => dates.find((each) => each.address === address)).find(Boolean) ?? dates[0];
  const from = dayOf(field);
  return field && from
    ? { field, from, to: dayOf(dates.find(({ after }) => after === field.address)) ?? from }
    : undefined;
}

/** A date that can only be in the past, such as that of a loss, ends nothing. */
export function isOver(workflow: Workflow, state: State, today: string): boolean {
  const period = periodOf(workflow, state);
  return period !== undefined && !period.field.notInFuture && period.to < today;
}
