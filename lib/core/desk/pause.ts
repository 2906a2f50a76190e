import type { Draft } from '@/lib/core/draft';
import { type Event, isEdit, ofType } from '@/lib/core/events';
import { contactFields } from '@/lib/core/forms/contact';
import type { State } from '@/lib/core/state';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';

/** The request that the traveler is waiting on. Meanwhile the form asks nothing. */
export const awaitedRequest = ({ pause, inbox }: State) =>
  pause && inbox.find(({ id, status }) => id === pause.inboxId && status === 'pending');

export const isPaused = (state: State) => awaitedRequest(state) !== undefined;

export const unpaused = (state: State): State => ({ ...state, pause: undefined });

export const pausingRequests = (events: readonly Event[]) =>
  ofType(events, 'inbox-posted').filter(({ pauses }) => pauses);

/** To say who they are is not to carry on with the form, but any other answer is. A new flag has to be put to them. */
export function endPause(draft: Draft): void {
  const { workflow, state, context } = draft;
  if (!isPaused(state) || state.pause?.change === context.change) return;
  const contact = Object.values(contactFields(workflow)).map((field) => field?.address);
  const carriesOn = (event: Event) =>
    isEdit(event)
      ? 'item' in event || ('field' in event && !contact.includes(event.field))
      : event.type === 'approval-decided' || event.type === 'flag-resolved';
  const isOver =
    (speaksForTraveler(context.actor) && draft.events.some(carriesOn)) ||
    ofType(draft.events, 'flag-opened').some(({ settledBy }) => settledBy === 'traveler');
  if (isOver) draft.emit({ type: 'pause-ended' });
}
