import { onceEach } from '@/lib/core/base/once-each';
import type { State } from '@/lib/core/state';
import type { Fact } from './events';

/** Of two with one key, the first stands. */
const byKey = onceEach(
  (facts: readonly Fact[]) => new Map(facts.toReversed().map((fact) => [fact.key, fact])),
);

export function factByKey(state: State, key: string | undefined): Fact | undefined {
  return key === undefined ? undefined : byKey(state.facts).get(key);
}
