import type { EventBody, EventOf } from './events';
import type { State } from './state';

/** A subject's part of `evolve`: for each of its events, the parts of the state that it replaces. */
export type Folds<Body extends EventBody> = {
  [Type in Body['type']]: (state: State, event: EventOf<Type>) => Partial<State>;
};

export const noChange = () => ({});
