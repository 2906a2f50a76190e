import type { Dependencies } from '@/lib/agent/dependencies';
import type { Preparer } from '@/lib/agent/preparation/preparer';
import type { Attachments } from '@/lib/files/attachments';

export interface TurnDependencies extends Dependencies {
  /** Preparation is off where there is none. */
  preparer?: Preparer;
  /** A call has none, as it brings no files. */
  attachments?: Attachments;
  /** The size past which a history is compacted. Without it, the oldest turns are only left out. */
  historyTokens?: number;
}
