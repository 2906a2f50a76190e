import { flagOnItem } from '@/lib/core/flags/flags';
import { transcriptDeadlines } from '@/lib/core/speech/speech';
import type { State } from '@/lib/core/state';
import type { Effect } from './events';

/** No delivery has been tried, so it can still be called off. */
export const isUnsentEmail = ({ work, attempts }: Effect) => work.kind === 'email' && attempts === 0;

const isTimed = ({ work }: Effect) => work.kind === 'event' && 'opensAt' in work.hostEvent;

/** The host's webhooks that wait for each other, dead ones included. */
export const hostEventsInLine = ({ effects }: State) =>
  effects.filter((effect) => effect.work.kind === 'event' && (!isTimed(effect) || effect.attempts > 0));

/** Hooks run one at a time, in order, and so do the host's webhooks. A supplier's webhook waits while a change to its request is being checked, and
 * other agents for the turn under way. */
export function runnableEffects(state: State): Effect[] {
  const live = state.effects.filter(({ isDead }) => !isDead);
  const firstHook = live.find(({ work }) => work.kind === 'hook');
  const [firstForHost] = hostEventsInLine(state);
  return live.filter((effect) => {
    const { work } = effect;
    if (work.kind === 'event') return effect === (firstForHost ?? effect);
    if (work.kind === 'webhook')
      return !flagOnItem(state, state.inbox.find(({ id }) => id === work.inboxId)?.item);
    if (work.kind === 'curate' || work.kind === 'agent') return state.turns.length === 0;
    if (work.kind === 'forget')
      return (
        state.turns.length === 0 &&
        !live.some((other) => other.claim && other !== effect && other.work.kind !== 'forget')
      );
    return work.kind !== 'hook' || effect === firstHook;
  });
}

/** When a worker should next look at a conversation. */
export function dueAtOf(state: State, now: string): string | undefined {
  const turn = state.turns.slice(0, 1).map(({ claim }) => claim?.expiresAt ?? now);
  return [
    ...turn,
    ...transcriptDeadlines(state),
    ...runnableEffects(state).map(({ dueAt }) => dueAt),
  ].sort()[0];
}
