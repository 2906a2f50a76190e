import type { Desk } from '@/db/desk';
import type { Subscriber } from '@/lib/agent/turn-events';
import { dateIn } from '@/lib/core/base/calendar';
import type { Conversations } from '@/lib/store/commit/conversations';

const MOST_ZONES = 10_000;

/** Counts every agent's calls and tokens for the overview, apart from the traces. */
export function tokenCounter(conversations: Conversations, desk: Desk): Subscriber {
  // A call follows a commit, so its conversation's time zone is seldom read.
  const zones = new Map<string, string>();
  conversations.onCommit(({ id, workflow }) => {
    if (zones.size >= MOST_ZONES) zones.clear();
    zones.set(id, workflow.timeZone);
  });
  const zoneOf = async (id: string) => zones.get(id) ?? (await conversations.load(id))?.workflow.timeZone;

  return async (event) => {
    const {
      inputTokens = 0,
      outputTokens = 0,
      cachedTokens = 0,
    } = event.type === 'call-finished' ? event.call.usage : {};
    const zone = inputTokens + outputTokens > 0 && (await zoneOf(event.conversationId));
    if (!zone) return;
    const common = {
      kind: 'tokens',
      day: dateIn(zone, conversations.now()),
    } as const;
    await desk.tally(event.conversationId, [
      { ...common, key: 'input', amount: inputTokens },
      { ...common, key: 'output', amount: outputTokens },
      { ...common, key: 'cached', amount: cachedTokens },
      { ...common, kind: 'calls', key: '', amount: 1 },
    ]);
  };
}
