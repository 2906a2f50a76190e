import type { EventOf } from '@/lib/core/events';
import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { GoalEvent, ItemState } from './events';

export const goalFolds: Folds<GoalEvent> = {
  'item-decided': (state, { item, sequence, change, decision: kind, due, source }) =>
    withItem(state, item, { written: { sequence, change }, decision: { kind, due, source } }),
  'decision-lifted': (state, { item, sequence, change }) =>
    withItem(state, item, { written: { sequence, change }, decision: undefined }),
  'item-changed': (state, { item, status, links }) => withItem(state, item, { status, links }),
  'program-revised': withProgram,
};

function withItem(state: State, address: string, changes: Partial<ItemState>): Partial<State> {
  const item = state.items[address];
  return item ? { items: { ...state.items, [address]: { ...item, ...changes } } } : {};
}

function withProgram(
  state: State,
  { version, reason, goals, conditionsMet }: EventOf<'program-revised'>,
): Partial<State> {
  const items = { ...state.items };
  for (const goal of goals) {
    for (const { key, title } of goal.items) {
      const address = `${goal.key}.${key}`;
      items[address] = { status: 'pending', links: [], ...items[address], title };
    }
  }
  return { program: { version, reason, goals, conditionsMet }, items };
}
