import { fieldOfFact } from '@/lib/core/definition/workflow';
import { markInferred } from '@/lib/core/forms/display';
import { isEvidenceKey } from '@/lib/core/requests/actions';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import type { Scene } from './scene';

/** What the traveler, or staff for them, has had noted that no field holds: a wheelchair, no dairy. */
export function needsOf({ workflow, state }: Scene): string[] {
  return state.facts
    .filter(
      ({ source: { actor }, scope }) =>
        speaksForTraveler(actor) || actor.kind === 'operator' || scope === 'traveler',
    )
    .filter(({ key }) => key === undefined || !(fieldOfFact(workflow, key) || isEvidenceKey(workflow, key)))
    .map(({ text, status, source }) =>
      markInferred(status === 'tentative' ? `${text} (not certain)` : text, source.inferred === true),
    );
}
