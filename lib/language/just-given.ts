import { replyIdOf } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import type { Answering } from '@/lib/core/turns/events';

/** Whether an answer came from the message that was last replied to, or from an earlier one of this burst. */
export function isJustGiven(
  { answers, turns: [turn] }: State,
  address: string,
  answering?: Answering,
): boolean {
  const messageId = answers[address]?.source.messageId;
  if (!messageId) return false;
  return (
    replyIdOf(messageId) === answering?.replyId ||
    (turn?.joined ?? []).some((earlier) => earlier.messageId === messageId)
  );
}
