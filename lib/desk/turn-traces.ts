import type { Trace } from '@/lib/agent/trace';
import { changeOfMessage, NEWS_PREFIX, ofType } from '@/lib/core/events';
import type { Conversations } from '@/lib/store/commit/conversations';

/** The runs that one message, tap or request set off: the concierge's first, and other agents' beneath it. */
export interface TurnTraces {
  id: string;
  title: string;
  runs: Trace[];
}

/** Newest first, from the latest `limit` runs. */
export async function readTurnTraces(
  { store }: Conversations,
  id: string,
  limit: number,
): Promise<{ turns: TurnTraces[]; hasEarlier: boolean }> {
  // The store keeps traces without reading them, and `traceSaver` is their only writer.
  const traces = (await store.traces.list(id, limit)) as Trace[];
  const turns: TurnTraces[] = [];
  for (const messageId of new Set(traces.map((trace) => trace.messageId).reverse())) {
    const [message] = ofType(
      (await store.log.readCommand(id, changeOfMessage(messageId))) ?? [],
      'message-received',
    );
    const runs = traces.filter((trace) => trace.messageId === messageId);
    turns.push({
      id: messageId,
      title: message?.text ?? `(${occasionOf(messageId, runs)})`,
      runs: runs.sort((a, b) => Number(b.agent === 'concierge') - Number(a.agent === 'concierge')),
    });
  }
  return { turns, hasEarlier: traces.length === limit };
}

function occasionOf(messageId: string, runs: Trace[]): string {
  if (messageId.startsWith(NEWS_PREFIX)) return 'Telling news';
  const agent = runs[0]?.agent;
  return agent === 'preparation' ? 'A tap, an edit or a fact' : `The ${agent}, in the background`;
}
