import { withChanges } from '@/lib/core/base/entries';
import { sameValue } from '@/lib/core/base/json';
import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { Effect, EffectEvent } from './events';

export const effectFolds: Folds<EffectEvent> = {
  'effect-queued': ({ effects }, { effectId: id, work, at, dueAt }) => ({
    effects: [...effects, { id, work, queuedAt: at, dueAt, attempts: 0 }],
  }),
  'effect-claimed': (state, { effectId, claim, expiresAt }) => {
    const { claim: last, attempts = 0 } = state.effects.find(({ id }) => id === effectId) ?? {};
    return withEffect(state, effectId, {
      claim,
      dueAt: expiresAt,
      attempts: attempts + (last === claim ? 0 : 1),
    });
  },
  'effect-failed': (state, { effectId, error, retryAt }) =>
    withEffect(state, effectId, {
      claim: undefined,
      error,
      ...(retryAt ? { dueAt: retryAt } : { isDead: true }),
    }),
  'effect-retried': (state, { effectId, at }) =>
    withEffect(state, effectId, { isDead: undefined, attempts: 0, dueAt: at }),
  'effect-done': withoutEffect,
  'effect-dropped': withoutEffect,
  'checkpoint-started': ({ checkpoints }, { form, effectId, values, code }) => {
    const last = checkpoints[form];
    const told = sameValue(last?.values, values) ? (last?.problem ?? last?.told) : undefined;
    return { checkpoints: { ...checkpoints, [form]: { effectId, values, code, told, status: 'running' } } };
  },
  'checkpoint-ended': ({ checkpoints }, { form, problem }) => {
    const current = checkpoints[form];
    const status = problem === undefined ? 'passed' : 'failed';
    return current ? { checkpoints: { ...checkpoints, [form]: { ...current, status, problem } } } : {};
  },
};

const withEffect = ({ effects }: State, id: string, changes: Partial<Effect>) => ({
  effects: withChanges(effects, id, changes),
});

function withoutEffect({ effects, inbox }: State, { effectId }: { effectId: string }): Partial<State> {
  const { isDead, work } = effects.find(({ id }) => id === effectId) ?? {};
  return {
    effects: effects.filter(({ id }) => id !== effectId),
    inbox: isDead && work?.kind === 'webhook' ? withChanges(inbox, work.inboxId, { isGivenUp: true }) : inbox,
  };
}
