import { goalKeyOf } from '@/lib/core/base/address';
import type { State } from '@/lib/core/state';
import type { GoalStatus, ProgramGoal } from './events';

export function addressesOf(goal: ProgramGoal): string[] {
  return goal.items.map((item) => `${goal.key}.${item.key}`);
}

export function goalStatuses(state: State): Record<string, GoalStatus> {
  const statuses: Record<string, GoalStatus> = {};
  let isFirstOpen = true;
  for (const goal of state.program.goals) {
    const isOpen = addressesOf(goal).some((address) => state.items[address]?.status === 'pending');
    statuses[goal.key] = !isOpen ? 'complete' : isFirstOpen ? 'active' : 'pending';
    if (isOpen) isFirstOpen = false;
  }
  for (const address of Object.keys(state.items)) statuses[goalKeyOf(address)] ??= 'retired';
  return statuses;
}
