import type { Wording } from './blot';
import type { Answers } from './definition/definition';
import { flagOnItem } from './flags';
import type { Json } from './json';
import { transcriptDeadlines } from './speech';
import type { State } from './state';

type HookName = 'fill' | 'change' | 'stepComplete' | 'complete';

/** All that an effect needs is fixed when it is queued, so that every delivery of it is the same. */
export type Work =
  | {
      kind: 'webhook';
      inboxId: string;
      action: string;
      tag: string;
      inputs: Record<string, Json | undefined>;
    }
  | { kind: 'email'; to: string; text: string }
  | { kind: 'agent'; agent: string; inboxId: string; isForGuest?: true }
  /** The upkeep of memory: other conversations catch up, the curator files this one, a forgetting is finished. */
  | { kind: 'share' | 'curate' }
  | { kind: 'forget'; wording: Wording }
  | { kind: 'checkpoint'; form: string; answers: Answers }
  | {
      kind: 'hook';
      form: string;
      hook: HookName;
      answers: Answers;
      field?: string;
      previous?: Json;
      step?: string;
    };

/** Work outside the log, still to be done. The state's list of these is the outbox. */
export interface Effect {
  id: string;
  work: Work;
  queuedAt: string;
  /** When to try next. A claim pushes it back, so an effect whose worker died comes due again. */
  dueAt: string;
  claim?: string;
  attempts: number;
  error?: string;
  /** Out of attempts. It waits here until someone retries it. */
  isDead?: true;
}

export interface Checkpoint {
  effectId: string;
  /** The form's answers that were put to the check. */
  values: Answers[string];
  status: 'running' | 'passed' | 'failed';
  problem?: string;
  /** A digest of the code that it was started under. */
  code?: string;
  /** What an earlier run told the traveler of these same answers. */
  told?: string;
}

export type EffectEvent =
  | { type: 'effect-queued'; effectId: string; work: Work; dueAt: string }
  | { type: 'effect-claimed'; effectId: string; claim: string; expiresAt: string }
  /** Without `retryAt`, the effect is dead. */
  | { type: 'effect-failed'; effectId: string; error: string; retryAt?: string }
  /** Dropped means that it was no longer needed. */
  | { type: 'effect-done' | 'effect-dropped' | 'effect-retried'; effectId: string }
  | { type: 'checkpoint-started'; form: string; effectId: string; values: Answers[string]; code?: string }
  | { type: 'checkpoint-ended'; form: string; problem?: string };

/** No delivery has been tried, so it can still be called off. */
export const isUnsentEmail = ({ work, attempts }: Effect) => work.kind === 'email' && attempts === 0;

/** Hooks run one at a time, in order. A webhook waits while a change to its request is being checked, and
 * other agents for the turn under way. */
export function runnableEffects(state: State): Effect[] {
  const live = state.effects.filter(({ isDead }) => !isDead);
  const firstHook = live.find(({ work }) => work.kind === 'hook');
  return live.filter((effect) => {
    const { work } = effect;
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
