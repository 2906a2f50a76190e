import { digestOfOutline } from '@/lib/core/definition/outline';
import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { AdoptionEvent, Outline } from './events';
import { withRename } from './renames';

export const adoptionFolds: Folds<AdoptionEvent> = {
  'conversation-started': (_, event) => ({
    workflow: event.workflow,
    definitionVersion: event.definitionVersion,
    setup: event.setup,
    ...withOutline(event),
  }),
  'definition-adopted': (_, event) => ({ definitionVersion: event.version, ...withOutline(event) }),
  'field-renamed': withRename,
};

function withOutline({ outline, sequence }: { outline?: Outline; sequence: number }): Partial<State> {
  return { outline: outline && digestOfOutline(outline), adoptedAt: sequence };
}
