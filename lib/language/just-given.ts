import { replyIdOf } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import type { Message } from './message';

/** Whether an answer came from the last message of the burst to give any, or else from the one that was last replied to. */
export function isJustGiven(
  { answering, earlier = [] }: Message,
  { answers }: State,
  address: string,
): boolean {
  const messageId = answers[address]?.source.messageId;
  if (!messageId) return false;
  const sources = Object.values(answers).map(({ source }) => source.messageId);
  const latest = earlier.findLast((id) => sources.includes(id));
  return latest ? latest === messageId : replyIdOf(messageId) === answering?.replyId;
}
