import { noAnswers } from '@/lib/core/forms/answers';
import type { OperationOf } from '@/lib/core/operations';
import { emptyState } from '@/lib/core/state';
import type { Scene } from '@/lib/core/views/scene';
import { interpret } from './interpret';

/** These belong to one occasion. */
const PASSING = ['date', 'time', 'code'];

/** The answers that a pin would give if it were said to a conversation that had none. */
export function readWishes({ workflow, today }: Scene, text: string): OperationOf<'answer'>[] {
  const blank = {
    workflow,
    today,
    answers: noAnswers(workflow),
    state: { ...emptyState, counts: { turns: 1, tokens: 0 } },
  };
  return interpret(text, blank).operations.flatMap((operation) => {
    if (operation.type !== 'answer' || PASSING.includes(workflow.fields.get(operation.field)?.kind ?? ''))
      return [];
    const { field, value, mode } = operation;
    return { type: 'answer', field, value, mode };
  });
}
