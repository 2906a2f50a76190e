import { replyIdOf } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import type { Answering } from '@/lib/core/turns/events';

/** Whether an answer came from the last message of this burst that gave any, or else from the one that was last replied to. */
export function isJustGiven(
  { answers, turns: [turn] }: State,
  address: string,
  answering?: Answering,
): boolean {
  const messageId = answers[address]?.source.messageId;
  if (!messageId) return false;
  const sources = Object.values(answers).map(({ source }) => source.messageId);
  const latest = turn?.joined?.findLast((earlier) => sources.includes(earlier.messageId));
  return latest ? latest.messageId === messageId : replyIdOf(messageId) === answering?.replyId;
}
