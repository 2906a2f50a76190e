import type { LanguageModelV3 } from '@ai-sdk/provider';
import { Concierge } from '@/lib/agent/concierge';
import { Preparer } from '@/lib/agent/preparation/preparer';
import { applyTap, type Tap, type TapRequest } from '@/lib/agent/tap';
import { traceSaver } from '@/lib/agent/trace';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Actor, ofType } from '@/lib/core/events';
import { unwrap } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import { Conversations, type Scope } from '@/lib/runners/conversations';
import { createMemoryStore } from '@/lib/runners/memory-store';
import { runnersFor } from '@/lib/runners/runners';
import type { Store } from '@/lib/runners/store';

/** A Wednesday. */
export const NOW = '2027-03-03T09:00:00.000Z';

interface Options {
  hosted?: LanguageModelV3;
  /** The model that prepares, if not the built-in one. */
  preparation?: LanguageModelV3 | 'off';
  store?: Store;
  id?: string;
  outlets?: { webhook?: boolean; email?: boolean };
}

/** A conversation with all the real parts around it, and a clock that a test can move. */
export async function begin(workflow: Workflow, options: Options = {}) {
  const { hosted, preparation, outlets, store = createMemoryStore() } = options;
  const clock = { now: NOW };
  const faults: unknown[] = [];
  const conversations = new Conversations({ store, workflows: [workflow], outlets, now: () => clock.now });
  const agent = {
    conversations,
    subscribers: [traceSaver(store.traces)],
    onError: (error: unknown) => faults.push(error),
  };
  const preparer = preparation === 'off' ? undefined : new Preparer({ ...agent, hosted: preparation });
  const concierge = new Concierge({ ...agent, hosted, preparer });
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
    preparer,
    load,
    /** Waits for any turn that the server has opened, and returns the last reply. */
    async lastReply() {
      await concierge.settle(await load());
      return ofType(await store.log.read(id), 'reply-sent').at(-1)?.text;
    },
    ...runnersFor(conversations, scope),
    as: (actor: Actor) => runnersFor(conversations, { ...scope, actor, channel: 'code' }),
    state: async () => publicState(await load()),
    tap: (tap: Tap, request: Partial<TapRequest> = {}) =>
      applyTap(
        { conversations, preparer },
        { ...scope, channel: 'tap' },
        { id: crypto.randomUUID(), tap, ...request },
      ),
    async say(text: string, messageId: string = crypto.randomUUID()) {
      unwrap(await concierge.send(scope, { id: messageId, text }));
      const { reply, result, conversation } = unwrap(await concierge.replyTo(id, messageId));
      return { ...result, ...publicState(conversation), reply: reply.text, pages: reply.pages };
    },
  };
}
