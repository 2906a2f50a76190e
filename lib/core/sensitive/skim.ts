import type { Operation } from '@/lib/core/operations';
import type { Answering } from '@/lib/core/turns/events';
import type { Scene } from '@/lib/core/views/scene';

/** The built-in readers, which call no model. A message `isTalk` if it asks something, or is about the conversation. */
export type Skim = (
  text: string,
  scene: Scene,
  answering?: Answering,
) => { operations: Operation[]; isTalk: boolean };
