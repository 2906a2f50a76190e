import { type Folds, noChange } from '@/lib/core/folds';
import type { MemoryEvent } from './events';

export const memoryFolds: Folds<MemoryEvent> = {
  // Pins are kept with the traveler's memory, and not in a conversation's state.
  pinned: noChange,
  unpinned: noChange,
  'memory-forgotten': ({ forgotten }, { sequence, memoryIds }) => ({
    history: { after: sequence, tokens: 0 },
    forgotten: [...new Set([...forgotten, ...memoryIds])],
  }),
};
