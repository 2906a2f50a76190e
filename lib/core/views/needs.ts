import { fieldOfFact } from '@/lib/core/definition/workflow';
import { markInferred } from '@/lib/core/forms/display';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { Scene } from './scene';

/** What the traveler, or staff for them, has had noted that no field holds: a wheelchair, no dairy. */
export function needsOf({ workflow, state }: Scene): string[] {
  const evidence = [...workflow.items.values()].flatMap(({ verifiedBy }) => verifiedBy ?? []);
  return state.facts
    .filter(
      ({ source: { actor }, scope }) =>
        speaksForTraveler(actor) || actor.kind === 'operator' || scope === 'traveler',
    )
    .filter(({ key }) => key === undefined || !(fieldOfFact(workflow, key) || evidence.includes(key)))
    .map(({ text, status, source }) =>
      markInferred(status === 'tentative' ? `${text} (not certain)` : text, source.inferred === true),
    );
}
