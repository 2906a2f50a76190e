import type { Folds } from '@/lib/core/folds';
import type { FactEdit } from './events';

export const factFolds: Folds<FactEdit> = {
  'fact-recorded': ({ facts }, { sequence, change, factId: id, text, key, value, status, scope, source }) => {
    const index = facts.findIndex((fact) => fact.id === id);
    const revision = (facts[index]?.revision ?? 0) + 1;
    const fact = { sequence, change, id, text, key, value, status, scope, source, revision };
    return { facts: index === -1 ? [...facts, fact] : facts.with(index, fact) };
  },
  'fact-retracted': ({ facts }, { factId }) => ({ facts: facts.filter(({ id }) => id !== factId) }),
};
