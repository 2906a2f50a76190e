import type { Json } from '@/lib/core/base/json';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Proposable } from '@/lib/core/grounding/events';
import { definedAt } from '@/lib/core/lists/parts';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { Answering, Question } from '@/lib/core/turns/events';
import type { Secrets } from './secrets';
import { WITHHELD, wholeValueOf } from './withheld';

const answer = (field: string, value: Json): Proposable => ({ type: 'answer', field, value });

export const isSecret = (operation: Proposable, { isProposed, isCarried }: Secrets) =>
  isProposed(operation) || (operation.type === 'answer' && isCarried(operation.field, operation.value));

export function asksOfSecret(question: Question | undefined, secrets: Secrets): boolean {
  const { field = '', proposal, proposals = {}, either = [], confirm = [] } = question ?? {};
  return [
    ...confirm,
    ...[...either, ...(proposal === undefined ? [] : [proposal])].map((value) => answer(field, value)),
    ...Object.entries(proposals).map(([each, value]) => answer(each, value)),
  ].some((operation) => isSecret(operation, secrets));
}

/** Leaves out all that is put forward and that a guest can't read, so that their "yes" can't take it up. */
export function withoutSecretProposals(state: State, secrets: Secrets): State {
  const readable = (putForward: Answering['putForward']) =>
    putForward &&
    Object.fromEntries(
      Object.entries(putForward).filter(
        ([field, put]) => put && !isSecret(answer(field, put.value), secrets),
      ),
    );
  const answerable = (answering?: Answering) =>
    answering && {
      ...(asksOfSecret(answering, secrets) ? {} : answering),
      putForward: readable(answering.putForward),
    };
  return {
    ...state,
    proposed: state.proposed.filter(({ operation }) => !isSecret(operation, secrets)),
    proposals: readable(state.proposals),
    question: asksOfSecret(state.question, secrets) ? undefined : state.question,
    turns: state.turns.map((turn) => ({ ...turn, answering: answerable(turn.answering) })),
  };
}

/** A guest may add to a text that they can't read: "‹private›, allergic to nuts" keeps the diet that was there. */
export function withWholeText(workflow: Workflow, state: State, operation: Operation): Operation {
  if (operation.type !== 'answer' || typeof operation.value !== 'string') return operation;
  const current = state.answers[operation.field];
  const isAddition =
    definedAt(workflow, operation.field)?.kind === 'text' &&
    current?.value === WITHHELD &&
    new RegExp(`^${WITHHELD}[ ,;.]`).test(operation.value);
  if (!isAddition) return operation;
  const whole = wholeValueOf({ ...current, value: WITHHELD });
  return { ...operation, value: `${whole}${operation.value.slice(WITHHELD.length)}` };
}
