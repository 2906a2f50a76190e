import type { Desk } from '@/db/desk';
import type { Subscriber } from '@/lib/agent/turn-events';
import { dateIn } from '@/lib/core/base/calendar';
import type { Conversations } from '@/lib/store/commit/conversations';

/** Counts every agent's calls and tokens for the overview, apart from the traces. */
export function tokenCounter(conversations: Conversations, desk: Desk): Subscriber {
  return async (event) => {
    const {
      inputTokens = 0,
      outputTokens = 0,
      cachedTokens = 0,
    } = event.type === 'call-finished' ? event.call.usage : {};
    const conversation = inputTokens + outputTokens > 0 && (await conversations.load(event.conversationId));
    if (!conversation) return;
    const common = {
      kind: 'tokens',
      day: dateIn(conversation.workflow.timeZone, conversations.now()),
    } as const;
    await desk.tally(conversation.id, [
      { ...common, key: 'input', amount: inputTokens },
      { ...common, key: 'output', amount: outputTokens },
      { ...common, key: 'cached', amount: cachedTokens },
      { ...common, kind: 'calls', key: '', amount: 1 },
    ]);
  };
}
