import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { FaultEvent } from './events';

export const faultFolds: Folds<FaultEvent> = {
  'fault-opened': (state, { path, place, cause, message, isBlocking, at: since, change }) => ({
    faults: [...without(state, path), { path, place, cause, message, isBlocking, since, change }],
  }),
  'fault-closed': (state, { path }) => ({ faults: without(state, path) }),
};

const without = ({ faults }: State, path: string) => faults.filter((fault) => fault.path !== path);
