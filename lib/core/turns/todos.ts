import { clip } from '@/lib/core/base/prose';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { Draft } from '@/lib/core/draft';
import { ofType } from '@/lib/core/events';
import { goalStatuses } from '@/lib/core/goals/goals';
import type { OperationOf } from '@/lib/core/operations';
import type { Todo } from './todo';

const MOST_TODOS = 8;
const LONGEST_TODO = 120;

/** Replaces the agent's own list. */
export function setTodos(draft: Draft, operation: OperationOf<'set-todos'>): Refusal | undefined {
  const { state, workflow } = draft;
  const todos = operation.todos.map((todo) => ({ ...todo, text: clip(todo.text.trim(), LONGEST_TODO) }));
  if (todos.length > MOST_TODOS || todos.some(({ text }) => !text))
    return refuse('invalid-value', `A list holds up to ${MOST_TODOS} tasks, each with some text.`);
  const known = [...Object.keys(state.items), ...Object.keys(goalStatuses(state)), ...workflow.agents.keys()];
  const stray = todos.find(({ waitsFor }) => waitsFor !== undefined && !known.includes(waitsFor));
  if (stray)
    return refuse('unknown-target', `There is no "${stray.waitsFor}" for a to-do to wait for.`, known);
  replace(draft, todos);
}

/** Ticks off each to-do whose item, goal or agent has delivered. */
export function reconcileTodos(draft: Draft): void {
  const { state, events } = draft;
  if (state.todos.length === 0) return;
  const goals = goalStatuses(state);
  const answered = ofType(events, 'inbox-resolved').map(
    ({ inboxId }) => state.inbox.find(({ id }) => id === inboxId)?.to,
  );
  const isSettled = (key: string) =>
    answered.includes(key) ||
    !['pending', 'active'].includes(state.items[key]?.status ?? goals[key] ?? 'pending');
  replace(
    draft,
    state.todos.map((todo) => (todo.waitsFor && isSettled(todo.waitsFor) ? { ...todo, done: true } : todo)),
  );
}

/** A list with nothing open is over. */
function replace(draft: Draft, given: Todo[]): void {
  const todos = given.every(({ done }) => done) ? [] : given;
  if (JSON.stringify(todos) !== JSON.stringify(draft.state.todos)) draft.emit({ type: 'todos-set', todos });
}
