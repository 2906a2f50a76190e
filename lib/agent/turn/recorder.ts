import type { Result } from '@/lib/core/base/refusal';
import type { TurnClaim } from '@/lib/core/commands';
import type { Operation } from '@/lib/core/operations';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { CommitOptions } from '@/lib/store/commit/decide-commit';
import type { Committed, Scope } from '@/lib/store/conversation';
import { isUnavailable } from '@/lib/store/store';
import type { Incoming } from './incoming';

/** Commits a model's operations under what entitles it to write: its claim on a turn, or its place in a call. */
export type Recorder = (
  scope: Scope,
  operations: Operation[],
  options: CommitOptions,
) => Promise<Result<Committed>>;

export function recorderUnderClaim(
  conversations: Conversations,
  turn: TurnClaim,
  { sequence, ...message }: Incoming,
  abort: AbortController,
): Recorder {
  const answering = sequence === undefined ? undefined : { ...message, sequence };
  return (scope, operations, options) =>
    conversations
      .commit(scope, { type: 'record', operations, turn }, { ...options, answering })
      .catch((error) => {
        // A model would be shown the error, and would reply with nothing saved.
        if (isUnavailable(error)) abort.abort(error);
        throw error;
      });
}
