import type { Dependencies } from '@/lib/agent/dependencies';
import type { Preparer } from '@/lib/agent/preparation/preparer';

export interface TurnDependencies extends Dependencies {
  /** Preparation is off where there is none. */
  preparer?: Preparer;
  /** The size past which a history is compacted. Without it, the oldest turns are only left out. */
  historyTokens?: number;
}
