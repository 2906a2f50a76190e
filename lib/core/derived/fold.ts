import type { Folds } from '@/lib/core/folds';
import type { LookUpEvent } from './events';

export const lookUpFolds: Folds<LookUpEvent> = {
  'look-up-started': ({ lookUps, facts }, { field, factId, effectId, inputs, isRepeat }) => ({
    lookUps: { ...lookUps, [field]: { effectId, inputs, isRepeat } },
    facts: facts.filter(({ id }) => id !== factId),
  }),
  'look-up-dropped': ({ lookUps: { ...lookUps }, facts }, { field, factId }) => {
    delete lookUps[field];
    return { lookUps, facts: facts.filter(({ id }) => id !== factId) };
  },
  'look-up-ended': ({ lookUps }, { field, at }) => {
    const run = lookUps[field];
    return run ? { lookUps: { ...lookUps, [field]: { ...run, endedAt: at } } } : {};
  },
};
