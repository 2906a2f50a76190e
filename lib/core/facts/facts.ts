import type { State } from '@/lib/core/state';
import type { Fact } from './events';

export function factByKey(state: State, key: string | undefined): Fact | undefined {
  return key === undefined ? undefined : state.facts.find((fact) => fact.key === key);
}
