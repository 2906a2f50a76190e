import type { LanguageModelV3 } from '@ai-sdk/provider';
import { Concierge } from '@/lib/agent/concierge';
import { applyTap, type Tap } from '@/lib/agent/tap';
import { traceSaver } from '@/lib/agent/trace';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Actor } from '@/lib/core/events';
import { unwrap } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import { Conversations, type Scope } from '@/lib/runners/conversations';
import { createMemoryStore } from '@/lib/runners/memory-store';
import { runnersFor } from '@/lib/runners/runners';
import type { Store } from '@/lib/runners/store';

/** A Wednesday. */
export const NOW = '2027-03-03T09:00:00.000Z';

/** A conversation with all the real parts around it, and a clock that a test can move. */
export async function begin(
  workflow: Workflow,
  options: { hosted?: LanguageModelV3; store?: Store; id?: string } = {},
) {
  const { hosted, store = createMemoryStore() } = options;
  const clock = { now: NOW };
  const faults: unknown[] = [];
  const conversations = new Conversations({ store, workflows: [workflow], now: () => clock.now });
  const subscribers = [traceSaver(store.traces)];
  const concierge = new Concierge({
    conversations,
    hosted,
    subscribers,
    onError: (error) => faults.push(error),
  });
  const { id } = unwrap(await conversations.start({ workflow: workflow.id, id: options.id }));
  const scope: Scope = { conversationId: id, actor: { kind: 'traveler' }, channel: 'chat' };

  async function load() {
    const conversation = await conversations.load(id);
    if (!conversation) throw new Error('The conversation is gone.');
    return conversation;
  }

  return {
    id,
    scope,
    clock,
    store,
    faults,
    conversations,
    concierge,
    load,
    ...runnersFor(conversations, scope),
    as: (actor: Actor) => runnersFor(conversations, { ...scope, actor, channel: 'code' }),
    state: async () => publicState(await load()),
    tap: (tap: Tap, tapId: string = crypto.randomUUID()) =>
      applyTap(conversations, { ...scope, channel: 'tap' }, { id: tapId, tap }),
    async say(text: string, messageId: string = crypto.randomUUID()) {
      unwrap(await concierge.send(scope, { id: messageId, text }));
      const { reply, result, conversation } = unwrap(await concierge.replyTo(id, messageId));
      return { ...result, ...publicState(conversation), reply: reply.text, pages: reply.pages };
    },
  };
}
