import { filledAnswers, isUnderWay, validate } from './answers';
import type { Answers } from './definition/definition';
import { type Field, itemsUsing, type Workflow } from './definition/workflow';
import type { Checkpoint } from './effects';
import type { Question } from './events';
import { openFlags } from './flags';
import { type Json, sameValue } from './json';
import { blockingRequests } from './requests';
import { addressesOf, factByKey, type State } from './state';

/** A required field that applies and has no answer that counts. */
export function isOpen(state: State, field: Field, answers: Answers): boolean {
  return (
    field.required &&
    isUnderWay(state, field.form) &&
    state.answers[field.address]?.status !== 'filled' &&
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
  const item = workflow.items.get(address);
  return !item?.verifiedBy && !item?.answers.length;
}

/** A flag that the traveler can settle, else the first open field whose item is still wanted, else the first pending manual item. */
export function nextQuestion(workflow: Workflow, state: State): Question | undefined {
  const flag = openFlags(state).find(({ settledBy }) => settledBy === 'traveler');
  if (flag) return { field: flag.target, flagId: flag.id, proposal: flag.differences[0]?.after };

  const answers = filledAnswers(workflow, state);
  for (const field of workflow.fields.values()) {
    if (!isOpen(state, field, answers)) continue;
    const items = itemsUsing(workflow, field.address);
    if (items.length > 0 && !items.some((item) => state.items[item.address]?.status === 'pending')) continue;
    return {
      field: field.address,
      proposal: valueToConfirm(state, field, answers),
      options: field.kind === 'choice' ? [...(field.offer?.(answers) ?? field.options.keys())] : undefined,
    };
  }
  const item = state.program.goals
    .flatMap(addressesOf)
    .find(
      (address) =>
        state.items[address]?.status === 'pending' &&
        isManual(workflow, address) &&
        !blockingRequests(state).some((request) => request.item === address),
    );
  return item ? { item } : undefined;
}

/** Whether the concierge's last reply put this very question. With none, whether it put none. */
export function isAsked(state: State, question: Question | undefined): boolean {
  const { replyId: _, ...asked } = state.question ?? {};
  return sameValue({ ...question }, asked);
}

/** A hedged or early value is confirmed when its field's turn comes. */
function valueToConfirm(state: State, field: Field, answers: Answers): Json | undefined {
  const answer = state.answers[field.address];
  const fact = factByKey(state, field.factKey) ?? (answer ? undefined : factByKey(state, field.prepareFrom));
  if (fact?.value === undefined || sameValue(fact.value, answer?.value)) return undefined;
  const parsed = validate(field, fact.value);
  return parsed.ok && !field.check?.(parsed.value, answers) ? parsed.value : undefined;
}

/** Stricter than complete: nothing is pending, deferred, flagged, waited for or left to ask. */
export function isReady(workflow: Workflow, state: State): boolean {
  const isWaiting = Object.values(state.items).some(
    ({ status }) => status === 'pending' || status === 'deferred',
  );
  const isChecking = [...workflow.forms.values()].some(({ key }) => blockingCheckpoint(workflow, state, key));
  return (
    state.ended?.as !== 'cancelled' &&
    !isWaiting &&
    !isChecking &&
    openFlags(state).length + blockingRequests(state).length === 0 &&
    !nextQuestion(workflow, state)
  );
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
