import { fileUnder } from '@/lib/core/base/counting';
import { onceEach } from '@/lib/core/base/once-each';
import type { Field, Item, Workflow } from '@/lib/core/definition/workflow';
import type { State } from '@/lib/core/state';

/** Where it is kept that the traveler has nothing to give for a field, such as no email. */
export const noneOf = (address: string) => `${address}.none`;

/** An answer that they give after all outweighs that. */
export const hasNone = ({ answers }: State, address: string) =>
  answers[noneOf(address)]?.value === true && answers[address]?.status !== 'filled';

/** It is asked for: it is required and they have one, or it stands in for one that they don't have. */
export const isNeeded = (state: State, { address, required, standsInFor }: Field) =>
  required ? !hasNone(state, address) : standsInFor !== undefined && hasNone(state, standsInFor);

/** The answers that satisfy an item, with the substitutes for those that the traveler doesn't have. */
export const answersFor = (state: State, { answers, substitutes }: Item): string[] =>
  answers.map((address) => (hasNone(state, address) && substitutes[address]) || address);

const itemsThatMayNeed = onceEach((items: Workflow['items']) =>
  fileUnder(items.values(), ({ answers, substitutes }) =>
    answers.flatMap((address) => [address, substitutes[address]]),
  ),
);

export const itemsNeeding = ({ items }: Workflow, state: State, field: string): Item[] =>
  (itemsThatMayNeed(items).get(field) ?? []).filter((item) => answersFor(state, item).includes(field));
