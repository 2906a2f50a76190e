import { type Folds, noChange } from '@/lib/core/folds';
import type { SensitiveEvent } from './events';

export const sensitiveFolds: Folds<SensitiveEvent> = {
  'value-sealed': ({ vault }, { seal, value, isWorkedOut }) => ({
    vault: { ...vault, [seal]: { value, isWorkedOut } },
  }),
  'answer-revealed': noChange,
};
