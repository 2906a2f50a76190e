import type { LanguageModelV3 } from '@ai-sdk/provider';
import { doAgentWork } from '@/lib/agent/background';
import { Concierge } from '@/lib/agent/concierge';
import { ModelGate, type ModelLimits } from '@/lib/agent/models/gate';
import { Preparer } from '@/lib/agent/preparation/preparer';
import { applyTap, type Tap, type TapRequest } from '@/lib/agent/tap';
import { traceSaver } from '@/lib/agent/trace';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Actor, ofType } from '@/lib/core/events';
import { unwrap } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import { english } from '@/lib/language/english';
import { hasMemory, memoryOf, standingNotesOf } from '@/lib/memory/memory';
import { Conversations, type Scope } from '@/lib/runners/conversations';
import { createInMemoryStore } from '@/lib/runners/in-memory-store';
import { runnersFor } from '@/lib/runners/runners';
import type { Store } from '@/lib/runners/store';
import { OutboxWorker } from '@/lib/server/effects/outbox-worker';

/** A Wednesday. */
export const NOW = '2027-03-03T09:00:00.000Z';

interface Options {
  hosted?: LanguageModelV3;
  /** The model that prepares, if not the built-in one. */
  preparation?: LanguageModelV3 | 'off';
  store?: Store;
  id?: string;
  traveler?: string;
  historyTokens?: number;
  modelLimits?: ModelLimits;
  /** With `agents`, an outbox runs the background agents. */
  outlets?: { webhook?: boolean; email?: boolean; agents?: boolean };
}

/** A conversation with all the real parts around it, and a clock that a test can move. */
export async function begin(workflow: Workflow, options: Options = {}) {
  const { hosted, preparation, outlets, traveler, historyTokens, store = createInMemoryStore() } = options;
  const clock = { now: NOW };
  const faults: unknown[] = [];
  const conversations = new Conversations({
    store,
    workflows: [workflow],
    outlets,
    now: () => clock.now,
    readMention: english.memory.readMention,
  });
  const onError = (error: unknown) => faults.push(error);
  const agent = {
    conversations,
    gate: new ModelGate({ ...options.modelLimits, now: conversations.now, onError }),
    language: english,
    subscribers: [traceSaver(store.traces)],
    onError,
  };
  const preparer = preparation === 'off' ? undefined : new Preparer({ ...agent, hosted: preparation });
  const concierge = new Concierge({ ...agent, hosted, preparer, historyTokens });
  const deliver = doAgentWork.bind(null, { ...agent, hosted, preparer });
  const outbox = outlets?.agents ? new OutboxWorker({ ...agent, deliver, retrySeconds: [] }) : undefined;
  const { id } = unwrap(await conversations.start({ workflow: workflow.id, id: options.id, traveler }));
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
    language: english,
    concierge,
    preparer,
    outbox,
    load,
    /** Waits for turns and background agents, and for any that those set off. */
    async settled() {
      for (let version = -1; version !== (await load()).state.version; ) {
        version = (await load()).state.version;
        await concierge.idle();
        await outbox?.jobs.idle();
      }
    },
    /** The traveler's memory and the workflow's standing notes, as the traveler would write to them. */
    async memory() {
      if (!hasMemory(store)) throw new Error('The store has no memory.');
      const keeper = {
        store,
        workflow,
        now: () => clock.now,
        writer: { actor: scope.actor, channel: 'panel' },
      } as const;
      return { ...memoryOf(keeper, (await load()).traveler), notes: standingNotesOf(keeper) };
    },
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
        { ...agent, preparer },
        { ...scope, channel: 'tap' },
        { id: crypto.randomUUID(), tap, ...request },
      ),
    async say(text: string, messageId: string = crypto.randomUUID(), actor = scope.actor) {
      unwrap(await concierge.send({ ...scope, actor }, { id: messageId, text }));
      const { reply, result, conversation } = unwrap(await concierge.replyTo(id, messageId));
      return { ...result, ...publicState(conversation), reply: reply.text, pages: reply.pages };
    },
  };
}
