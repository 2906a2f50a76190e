import { sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { Checkpoint } from '@/lib/core/effects/events';
import { filledAnswers, isUnderWay } from '@/lib/core/forms/answers';
import { isNeeded } from '@/lib/core/forms/substitutes';
import { rootOf } from '@/lib/core/lists/addresses';
import type { State } from '@/lib/core/state';

/** A field that applies, and is needed but has no answer that counts, or is a list with something left to ask. */
export function isOpen(state: State, field: Field, answers: Answers): boolean {
  const { status, derivation } = state.answers[field.address] ?? {};
  const isUnfinished = field.list && (status === 'invalid' || Boolean(derivation?.waitsFor?.length));
  return (
    (isUnfinished || (isNeeded(state, field) && status !== 'filled')) &&
    isUnderWay(state, field.form) &&
    field.when(answers)
  );
}

/** The addresses of all the fields that are still to be answered. */
export function openFields(workflow: Workflow, state: State): string[] {
  const answers = filledAnswers(workflow, state);
  return [...workflow.fields.values()]
    .filter((field) => isOpen(state, field, answers))
    .map(({ address }) => address);
}

/** An item that neither answers nor evidence satisfy, so that it is done when someone says so. */
export function isManual(workflow: Workflow, address: string): boolean {
  const item = workflow.items.get(rootOf(address));
  return !item?.verifiedBy && (!item?.answers.length || item.orByWord === true);
}

/** The check that stands between a form's present answers and its completion. */
export function blockingCheckpoint(workflow: Workflow, state: State, form: string): Checkpoint | undefined {
  const checkpoint = state.checkpoints[form];
  if (!checkpoint || checkpoint.status === 'passed' || state.forms[form] !== 'open') return undefined;
  return sameValue(checkpoint.values, filledAnswers(workflow, state)[form]) ? checkpoint : undefined;
}

/** Deferred items, including those that a revision has since retired. */
export function followUps(workflow: Workflow, state: State): { item: string; title: string; due?: string }[] {
  const answers = filledAnswers(workflow, state);
  return Object.entries(state.items)
    .filter(
      ([, { status, decision }]) => decision?.kind === 'deferred' && ['deferred', 'retired'].includes(status),
    )
    .map(([item, { title, decision }]) => ({
      item,
      title,
      due: decision?.due ?? workflow.items.get(item)?.due?.(answers),
    }));
}
