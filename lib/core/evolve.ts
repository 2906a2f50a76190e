import { adoptionFolds } from '@/lib/core/adoption/fold';
import { lookUpFolds } from '@/lib/core/derived/fold';
import { activityAfter, deskFolds } from '@/lib/core/desk/fold';
import { effectFolds } from '@/lib/core/effects/fold';
import { factFolds } from '@/lib/core/facts/fold';
import { faultFolds } from '@/lib/core/faults/fold';
import { fileFolds } from '@/lib/core/files/fold';
import { flagFolds } from '@/lib/core/flags/fold';
import { formFolds } from '@/lib/core/forms/fold';
import { goalFolds } from '@/lib/core/goals/fold';
import { proposalFolds } from '@/lib/core/grounding/fold';
import { memoryFolds } from '@/lib/core/memory/fold';
import { requestFolds } from '@/lib/core/requests/fold';
import { sensitiveFolds } from '@/lib/core/sensitive/fold';
import { speechFolds } from '@/lib/core/speech/fold';
import { chatFolds } from '@/lib/core/turns/fold';
import { type Event, type EventBody, type EventOf, isEdit } from './events';
import { type Folds, noChange } from './folds';
import { emptyState, type State } from './state';

const FOLDS: Folds<EventBody> = {
  ...adoptionFolds,
  ...chatFolds,
  ...deskFolds,
  ...effectFolds,
  ...factFolds,
  ...faultFolds,
  ...fileFolds,
  ...flagFolds,
  ...formFolds,
  ...goalFolds,
  ...lookUpFolds,
  ...memoryFolds,
  ...proposalFolds,
  ...requestFolds,
  ...sensitiveFolds,
  ...speechFolds,
  'operation-refused': noChange,
  'nothing-changed': noChange,
};

/** Applies one event. It never reads a definition, so editing a workflow can't rewrite the past. */
export function evolve(state: State, event: Event): State {
  const hasGuest = state.hasGuest ?? event.actor.isGuest;
  const lastPin = event.type === 'pinned' ? event.pinId : isEdit(event) ? undefined : state.lastPin;
  return {
    ...state,
    ...fold(event.type, state, event),
    ...activityAfter(state, event),
    hasGuest,
    lastPin,
    version: event.sequence,
  };
}

export function replay(events: readonly Event[], from: State = emptyState): State {
  return events.reduce(evolve, from);
}

const fold = <Type extends Event['type']>(type: Type, state: State, event: EventOf<Type>) =>
  FOLDS[type](state, event);
